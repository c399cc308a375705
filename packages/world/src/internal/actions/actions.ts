import { CharacterDeleted, CharacterDowned, CharacterLeft } from '@applejack/characters';
import { Json, Refusal, definePanel } from '@applejack/core';
import { ActionStarted, ActionView, CancelAction, CharacterTeleported } from '../../contract.ts';
import {
  TimedActionKinds,
  type Interruption,
  type TimedAction,
  type TimedActions,
} from '../../timed-actions.ts';
import type { MovementParts } from '../movement/parts.ts';
import { createEndings } from './endings.ts';
import { ActionDue, ActionRows, type ActionRow } from './tables.ts';
import type { Body } from '../movement/body-index.ts';
import type { Deps } from '../deps.ts';
import { Busy, BusyTitle, CancelLabel, CannotCancel, NothingToCancel } from '../messages.ts';
import { distanceBetween, type Point } from '../space/points.ts';

const ActionPanel = definePanel({ name: ActionView.name, title: BusyTitle(), area: 'prompts' });
const ATOMIC = { delivery: 'atomic' } as const;
/** How many of a character's actions of one kind may wait for their ending to succeed. */
const MAX_PENDING = 10;

export interface ActionRunner {
  readonly service: TimedActions;
  /** Handles the command, the view, the deadline and the interruptions. */
  serve(): void;
  /** Retries the endings that were pending when the server stopped. */
  resume(): void;
  follow(moved: Iterable<Body>): void;
}

function actionOf({ id, kind, payload, startedAtMs, endsAtMs }: ActionRow): TimedAction {
  return { id, kind, payload, startedAtMs, endsAtMs };
}

export function createActionRunner(deps: Deps, movement: MovementParts): ActionRunner {
  const { characters, clock, commands, events, messages, random, registries, store, views } = deps;
  const { bodyIndex, motion, positions } = movement;
  const { timedActions } = deps;
  const { actionLeewayMetres: leewayMetres } = deps.settings;
  const kinds = registries.open(TimedActionKinds);
  const rows = store.open(ActionRows);
  const endings = createEndings(deps, rows);

  /** An action whose kind is absent is inert, and keeps nobody busy. */
  function liveRow(characterId: string): ActionRow | undefined {
    const row = rows.findOne('doer', characterId);
    return row && kinds.get(row.kind) && row;
  }

  function interrupt(characterId: string, cause: unknown): boolean {
    // An ending with no cause would complete the action.
    if (typeof cause !== 'string') throw new TypeError('"cause" must be a string.');
    const row = rows.findOne('doer', characterId);
    if (row) endings.end(row, cause);
    return row !== undefined;
  }

  function notice(characterId: string, cause: Interruption): boolean {
    const row = rows.findOne('doer', characterId);
    return (
      row?.interruptedBy.includes(cause) === true && timedActions.interrupt(characterId, cause)
    );
  }

  function noticeAt(characterId: string, point: Point): boolean {
    const row = rows.findOne('doer', characterId);
    return (
      row !== undefined &&
      distanceBetween(row, point) > leewayMetres &&
      notice(characterId, 'moving')
    );
  }

  const service: TimedActions = {
    interrupt,
    current(characterId): TimedAction | undefined {
      const row = liveRow(characterId);
      return row && actionOf(row);
    },
    start(
      characterId,
      { name: kind, payload: schema, interruptedBy },
      { durationMs, payload },
    ): TimedAction {
      characters.require(characterId);
      if (!kinds.get(kind))
        throw new Error(`The timed action ${kind} has no steps. Add it to TimedActionKinds.`);
      const pending = rows.find('pending', characterId).filter((row) => row.kind === kind);
      if (timedActions.current(characterId) || pending.length >= MAX_PENDING)
        throw new Refusal(Busy());
      schema.parse(payload);
      return store.transact(kind, () => {
        interrupt(characterId, 'cancelling');
        const id = random.id();
        const startedAtMs = clock.now();
        clock.schedule(ActionDue, { key: id, afterMs: durationMs, payload: { actionId: id } });
        const row = rows.put({
          id,
          characterId,
          kind,
          payload: Json.parse(JSON.parse(JSON.stringify(payload ?? null))),
          interruptedBy,
          startedAtMs,
          endsAtMs: startedAtMs + durationMs,
          ...positions.of(characterId),
        });
        store.afterCommit(() => {
          const body = bodyIndex.get(characterId);
          if (body && interruptedBy.includes('moving')) motion.stop(body);
        });
        events.publish(ActionStarted, { characterId, actionId: id, kind });
        return actionOf(row);
      });
    },
  };

  function serve(): void {
    clock.handle(ActionDue, ({ actionId }) => {
      const row = rows.get(actionId);
      if (row && !noticeAt(row.characterId, positions.of(row.characterId))) endings.end(row);
    });
    events.subscribe(CharacterLeft, ({ characterId }) => notice(characterId, 'leaving'), ATOMIC);
    events.subscribe(CharacterDowned, ({ characterId }) => notice(characterId, 'downed'), ATOMIC);
    events.subscribe(CharacterTeleported, (fact) => noticeAt(fact.characterId, fact), ATOMIC);
    events.subscribe(
      CharacterDeleted,
      ({ characterId }) => {
        interrupt(characterId, 'deleted');
        // A kind that is absent must still hear of it, since it may hold something in escrow.
        for (const row of rows.find('pending', characterId)) {
          if (kinds.get(row.kind)) rows.delete(row.id);
          else rows.put({ ...row, ending: { cause: 'deleted' } });
        }
      },
      ATOMIC,
    );

    commands.handle(CancelAction, ({ actor: { characterId } }) => {
      if (!timedActions.current(characterId)) throw new Refusal(NothingToCancel());
      if (!notice(characterId, 'cancelling')) throw new Refusal(CannotCancel());
    });

    views.provide(ActionView, ({ actor: { characterId, locale } }) => {
      const row = rows.findOne('doer', characterId);
      const kind = row && kinds.get(row.kind);
      if (!row || !kind) return { action: null };
      const label = messages.format(kind.label(row.payload), locale);
      return {
        action: { ...actionOf(row), label, canCancel: row.interruptedBy.includes('cancelling') },
      };
    });
    deps.hud.register(ActionPanel, ({ actor }) => {
      const row = rows.findOne('doer', actor.characterId);
      const kind = row && kinds.get(row.kind);
      if (!row || !kind) return null;
      const { startedAtMs: sinceMs, endsAtMs: untilMs } = actionOf(row);
      const cancel = { label: CancelLabel(), command: CancelAction.name, isQuiet: true };
      const actions = row.interruptedBy.includes('cancelling') ? [cancel] : [];
      return [{ type: 'text', text: kind.label(row.payload), sinceMs, untilMs, actions }];
    });
  }

  return {
    service,
    serve,
    resume(): void {
      if (rows.keys('pending').length) endings.retryPending();
    },
    follow(moved): void {
      for (const { characterId, at } of moved) noticeAt(characterId, at);
    },
  };
}
