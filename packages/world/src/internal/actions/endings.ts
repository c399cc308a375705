import { Refusal, type Release, type TableOf } from '@applejack/core';
import { ActionCompleted, ActionInterrupted } from '../../contract.ts';
import { TimedActionKinds, type TimedActionKind } from '../../timed-actions.ts';
import { ActionDue, type ActionRow, type ActionRows } from './tables.ts';
import type { Deps } from '../deps.ts';

const RETRY_MS = 1000;
const LONGEST_WAIT_MS = 60_000;

/** A failed attempt to notify a kind. A reloaded kind is retried at once. */
interface Failure {
  readonly kind: TimedActionKind;
  readonly count: number;
  readonly retryAtMs: number;
}

export interface Endings {
  /** Without a cause, the action has run its course. */
  end(row: ActionRow, cause?: string): void;
  /** Retries the pending endings until none is left. */
  retryPending(): void;
}

/** Tells an action's kind how it ended, once. If the kind is absent or broken, the row waits for it. */
export function createEndings(deps: Deps, rows: TableOf<typeof ActionRows>): Endings {
  const { characters, clock, events, log, notices, registries, store } = deps;
  const kinds = registries.open(TimedActionKinds);
  const failures = new WeakMap<ActionRow, Failure>();
  let stopRetrying: Release | undefined;

  function attempt(row: ActionRow, tell: () => void): 'told' | 'delayed' | 'refused' | 'broken' {
    const { id, characterId, kind } = row;
    try {
      store.transact(kind, () => {
        rows.delete(id);
        tell();
      });
      return 'told';
    } catch (error) {
      if (!(error instanceof Refusal)) {
        log.error(`The timed action ${kind} threw`, { error });
        return 'broken';
      }
      if (!failures.has(row)) notices.toast({ characterId }, error.phrase, 'warning');
      return error.isTemporary ? 'delayed' : 'refused';
    }
  }

  function tell(row: ActionRow): void {
    const { id: actionId, characterId, payload, ending } = row;
    const kind = kinds.get(row.kind);
    const failure = failures.get(row);
    if (!kind || (failure?.kind === kind && clock.now() < failure.retryAtMs)) return;
    const about = { characterId, actionId, kind: row.kind };
    const cause = ending?.cause;
    const result = attempt(row, () => {
      if (cause === undefined) {
        kind.complete(characterId, payload);
        events.publish(ActionCompleted, about);
      } else {
        kind.interrupted(characterId, payload, cause);
        events.publish(ActionInterrupted, { ...about, cause });
      }
    });
    if (result === 'told') return;
    if (result !== 'delayed' && !characters.get(characterId)) {
      store.transact(row.kind, () => rows.delete(actionId));
      return;
    }
    if (cause === undefined && result !== 'delayed') {
      tell(rows.put({ ...row, ending: { cause: 'refused' } }));
      return;
    }
    const count = failure?.count ?? 0;
    const waitMs =
      result === 'broken' ? Infinity : Math.min(RETRY_MS * 2 ** count, LONGEST_WAIT_MS);
    failures.set(row, { kind, count: count + 1, retryAtMs: clock.now() + waitMs });
  }

  function retry(): void {
    const pending = rows
      .keys('pending')
      .flatMap((characterId) => rows.find('pending', characterId));
    for (const { id } of pending) {
      const row = rows.get(id);
      if (row) tell(row);
    }
    if (pending.length) return;
    stopRetrying?.();
    stopRetrying = undefined;
  }

  function retryPending(): void {
    store.afterCommit(() => {
      stopRetrying ??= clock.every(RETRY_MS, retry);
    });
  }

  return {
    retryPending,
    end(row, cause): void {
      store.transact('world.action', () => {
        clock.cancel(ActionDue, row.id);
        tell(rows.put({ ...row, ending: { cause } }));
        if (rows.get(row.id)) retryPending();
      });
    },
  };
}
