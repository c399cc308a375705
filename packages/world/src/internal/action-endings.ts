import {
  Clock,
  EventBus,
  Log,
  Notices,
  Refusal,
  Registries,
  Store,
  type Release,
  type ServiceResolver,
  type TableOf,
} from '@applejack/core';
import { ActionCompleted, ActionInterrupted } from '../contract.ts';
import { TimedActionKinds, type TimedActionKind } from '../timed-actions.ts';
import { ActionDue, type ActionRow, type ActionRows } from './action-rows.ts';

const RETRY_MS = 1000;

export interface Endings {
  /** Without a cause, the action has run its course. */
  end(row: ActionRow, cause?: string): void;
  /** Keeps trying to tell the kinds that were absent, for as long as there are any. */
  watchUntold(): void;
}

/** Tells an action's kind how it ended, once. If the kind is absent or broken, the row waits for it. */
export function createEndings(
  services: ServiceResolver,
  rows: TableOf<typeof ActionRows>,
): Endings {
  const clock = services.getRequiredService(Clock);
  const events = services.getRequiredService(EventBus);
  const kinds = services.getRequiredService(Registries).open(TimedActionKinds);
  const log = services.getRequiredService(Log);
  const notices = services.getRequiredService(Notices);
  const store = services.getRequiredService(Store);
  /** The code that threw for a row. Only new code gets another try. */
  const failures = new WeakMap<ActionRow, TimedActionKind>();
  let stopRetrying: Release | undefined;

  function succeeds({ id, characterId, kind }: ActionRow, tell: () => void): boolean {
    try {
      store.transact(kind, () => {
        rows.delete(id);
        tell();
      });
      return true;
    } catch (error) {
      if (error instanceof Refusal) notices.toast({ characterId }, error.phrase, 'warning');
      else log.error(`The timed action ${kind} threw`, { error });
      return false;
    }
  }

  function tell(row: ActionRow): void {
    const { id: actionId, characterId, payload, ending } = row;
    const kind = kinds.get(row.kind);
    if (!kind || failures.get(row) === kind) return;
    const about = { characterId, actionId, kind: row.kind };
    const cause = ending?.cause;
    const isTold = succeeds(row, () => {
      if (cause === undefined) {
        kind.complete(characterId, payload);
        events.publish(ActionCompleted, about);
      } else {
        kind.interrupted(characterId, payload, cause);
        events.publish(ActionInterrupted, { ...about, cause });
      }
    });
    if (isTold) return;
    if (cause === undefined) tell(rows.put({ ...row, ending: { cause: 'refused' } }));
    else failures.set(row, kind);
  }

  function retry(): void {
    const untold = rows.keys('untold').flatMap((characterId) => rows.find('untold', characterId));
    for (const { id } of untold) {
      const row = rows.get(id);
      if (row) tell(row);
    }
    if (untold.length) return;
    stopRetrying?.();
    stopRetrying = undefined;
  }

  function watchUntold(): void {
    store.afterCommit(() => {
      stopRetrying ??= clock.every(RETRY_MS, retry);
    });
  }

  return {
    watchUntold,
    end(row, cause): void {
      store.transact('world.action', () => {
        clock.cancel(ActionDue, row.id);
        tell(rows.put({ ...row, ending: { cause } }));
        if (rows.get(row.id)) watchUntold();
      });
    },
  };
}
