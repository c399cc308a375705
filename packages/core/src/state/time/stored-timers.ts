import { z } from 'zod';
import { defineTable, type TableOf } from '../../api/tables.ts';
import type { Clock, TimerDefinition } from '../../api/time.ts';
import { Claims } from '../../runtime/claims.ts';
import type { Scope } from '../../runtime/scope.ts';
import { backOffMs } from '../../values/back-off.ts';
import { conform } from '../../values/conform.ts';
import { Json } from '../../values/json.ts';
import { Refusal } from '../../values/refusal.ts';
import type { Release } from '../../values/release.ts';
import { refuseAsync } from '../../values/synchronous.ts';
import { uncheckedCast } from '../../values/unchecked-cast.ts';
import { vetoes } from '../events/vetoes.ts';
import type { StateParts } from '../parts.ts';
import { assertDuration } from './scheduler.ts';

const TimerRows = defineTable({
  name: 'core.timers',
  row: z.object({ id: z.string(), timer: z.string(), dueMs: z.number(), payload: Json }),
  indexes: { timer: (row) => row.timer },
});

type Parts = Pick<
  StateParts,
  'core' | 'faults' | 'host' | 'ids' | 'scheduler' | 'tables' | 'transactions'
>;

const idOf = ({ name }: TimerDefinition, key: string): string => `${name}:${key}`;

/** Deadlines kept as rows. A row is deleted in its handler's transaction, so it takes effect once. */
export class StoredTimers {
  readonly #parts: Parts;
  readonly #rows: TableOf<typeof TimerRows>;
  readonly #handlers = new Claims<(payload: Json) => unknown>('timer');
  readonly #armed = new Map<string, Release>();

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#rows = parts.tables.open(parts.core, TimerRows);
  }

  bind(scope: Scope): Pick<Clock, 'handle' | 'schedule' | 'cancel' | 'dueAt'> {
    const { ids, transactions } = this.#parts;
    const rows = this.#rows;
    const change = <T>({ name }: TimerDefinition, id: string, write: () => T): T => {
      scope.assertOwnName('timer', name);
      scope.assertOpen(`change the timer ${name}`);
      return transactions.run(scope, name, () => {
        transactions.onCommit(name, () => {
          this.#sync(id);
        });
        return write();
      });
    };

    return {
      handle: ({ name }, handler): Release => {
        refuseAsync(handler, `The timer ${name}`);
        const release = this.#handlers.add(
          scope,
          name,
          uncheckedCast(scope.wrap(`The timer ${name}`, handler)),
        );
        scope.whenReady(() => {
          for (const { id } of rows.find('timer', name)) this.#sync(id);
        });
        return release;
      },
      schedule(timer, { key = ids.next(), afterMs, payload }): string {
        assertDuration('clock.schedule', afterMs, 0);
        const id = idOf(timer, key);
        const checked = conform(timer.payload, payload, 'payload', timer.name);
        const dueMs = Math.ceil(transactions.now() + afterMs);
        change(timer, id, () => rows.put({ id, timer: timer.name, dueMs, payload: checked }));
        return key;
      },
      cancel: (timer, key) => change(timer, idOf(timer, key), () => rows.delete(idOf(timer, key))),
      dueAt: (timer, key) => rows.get(idOf(timer, key))?.dueMs,
    };
  }

  /** Schedules or cancels a deadline, to match its row. */
  #sync(id: string): void {
    this.#armed.get(id)?.();
    this.#armed.delete(id);
    const row = this.#rows.get(id);
    if (row) this.#arm(id, row.dueMs, 0);
  }

  #arm(id: string, dueMs: number, failureCount: number): void {
    const fire = (): void => {
      this.#armed.delete(id);
      this.#fire(id, failureCount);
    };
    this.#armed.set(id, this.#parts.scheduler.at(dueMs, fire));
  }

  #fire(id: string, failureCount: number): void {
    const { faults, transactions } = this.#parts;
    const rows = this.#rows;
    const row = rows.get(id);
    const claim = row && this.#handlers.get(row.timer);
    if (!claim?.scope.isReady || !row) return;
    const { scope, value: handler } = claim;
    try {
      transactions.runSynchronous(scope, row.timer, () => {
        rows.delete(id);
        return handler(row.payload);
      });
    } catch (error) {
      if (error instanceof Refusal && !error.isTemporary && !vetoes.has(error)) {
        transactions.run(scope, row.timer, () => rows.delete(id));
        // No player sees this refusal, and what waited for the deadline may now wait for ever.
        const message = `The timer ${id} was refused with ${error.code}, and is dropped: ${error.message}`;
        this.#parts.host.log({ level: 'warn', module: scope.id, message });
        return;
      }
      faults.report(scope.id, `The timer ${row.timer}, which will be retried,`, error);
      this.#arm(id, transactions.now() + backOffMs(failureCount + 1), failureCount + 1);
    }
  }
}
