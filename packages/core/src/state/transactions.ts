import type { Scope } from '../runtime/scope.ts';
import type { Actor } from '../values/actor.ts';
import { canonicalJson } from '../values/json.ts';
import type { Host, JournalEntry, JournalFact, RowChange, StoredRow } from '../values/ports.ts';
import { refusePromise } from '../values/synchronous.ts';
import type { Effect, Effects } from './effects.ts';
import type { Journal } from './journal.ts';
import type { TableData } from './tables/table-data.ts';
import type { WorldTime } from './time/world-time.ts';

interface Write {
  readonly table: TableData;
  readonly id: string;
  readonly before: StoredRow | undefined;
  readonly after: StoredRow | undefined;
}

const DRY_RUN_END = new Error('The dry run is over.');

const isChange = ({ before, after }: Write): boolean =>
  !before || !after || canonicalJson(before) !== canonicalJson(after);

/** The one writer. Writes go straight to memory, and an undo log takes them back on a throw. */
export class Transactions {
  readonly #journal: Journal;
  readonly #time: WorldTime;
  readonly #effects: Effects;
  readonly #host: Host;
  #writes: Write[] = [];
  #facts: JournalFact[] = [];
  #steps: (() => void)[] = [];
  #waiting: Effect[] = [];
  /** The effects that the commit under way has gained, while it announces its writes. */
  #joined: Effect[] | undefined;
  /** The command whose handler is running. */
  command: { readonly actor: Actor; readonly name: string } | undefined;
  #depth = 0;
  #ownerId = '';
  #nowMs: number | undefined;
  #reader: string | undefined;
  #writeRefusal: Error | undefined;
  #rollback: { readonly depth: number; readonly error: unknown } | undefined;

  constructor(journal: Journal, time: WorldTime, effects: Effects, host: Host) {
    this.#host = host;
    this.#journal = journal;
    this.#time = time;
    this.#effects = effects;
  }

  get isActive(): boolean {
    return this.#depth > 0;
  }

  get isReading(): boolean {
    return this.#reader !== undefined;
  }

  /** Whose action the running transaction is part of. */
  get ownerId(): string {
    return this.#ownerId;
  }

  /** World time, which holds still for the length of a transaction. */
  now(): number {
    return this.#depth ? (this.#nowMs ??= this.#time.now()) : this.#time.now();
  }

  durable(): Promise<boolean> {
    return this.#journal.durable();
  }

  /** The outermost transaction's actor and reason go in the journal. The actor defaults to the scope. */
  run<T>(scope: Scope, reason: string, change: () => T, actor?: Actor): T {
    const writeCount = this.#writes.length;
    const factCount = this.#facts.length;
    const stepCount = this.#steps.length;
    const waitingCount = this.#waiting.length;
    const depth = ++this.#depth;
    if (depth === 1) {
      this.#nowMs = undefined;
      this.#ownerId = scope.id;
    }
    let result: T;
    let isKept = false;
    try {
      result = change();
      // An async function turns its throw into a rejected promise, which its caller will report.
      if (result instanceof Promise && this.#host.isRejected?.(result)) return result;
      if (this.#rollback?.depth === depth) throw this.#rollback.error;
      isKept = true;
    } finally {
      this.#depth--;
      if (!isKept) {
        if (this.#rollback?.depth === depth) this.#rollback = undefined;
        for (const { table, id, before, after } of this.#writes.splice(writeCount).reverse())
          table.swap(id, after, before);
        this.#facts.length = factCount;
        this.#steps.length = stepCount;
        this.#waiting.length = waitingCount;
      }
    }
    if (depth === 1) this.#commit(scope, reason, actor);
    return result;
  }

  /** Like `run`, for foreign code that might return a promise. */
  runSynchronous<T>(scope: Scope, reason: string, change: () => T): T {
    return this.run(scope, reason, () => {
      const result = change();
      refusePromise(result, `The transaction "${reason}"`);
      return result;
    });
  }

  /** Runs `change` to see whether it throws, and takes back whatever it did. Says whether it did anything. */
  dryRun(scope: Scope, change: () => void): boolean {
    const countEffects = (): number =>
      this.#facts.length + this.#steps.length + this.#waiting.length;
    const [writeCount, effectCount] = [this.#writes.length, countEffects()];
    let hasChanged = false;
    try {
      this.run(scope, 'dry run', () => {
        change();
        hasChanged = countEffects() > effectCount || this.#writes.slice(writeCount).some(isChange);
        throw DRY_RUN_END;
      });
    } catch (error) {
      if (error !== DRY_RUN_END) throw error;
    }
    return hasChanged;
  }

  /** Makes the current transaction roll back at its end, even if `error` is caught before then. */
  markForRollback(error: unknown): void {
    this.#rollback ??= { depth: this.#depth, error };
  }

  /** Runs `read` with every kind of write refused. `reader` names it in the error. */
  readOnly<T>(reader: string, read: () => T): T {
    const outer = this.setReader(reader);
    try {
      return read();
    } finally {
      this.setReader(outer);
    }
  }

  /** Runs `call`, and throws `refusal`, if there is one, at any write that it tries. */
  refusingWrites<T>(refusal: Error | undefined, call: () => T): T {
    const outer = this.#writeRefusal;
    this.#writeRefusal = refusal ?? outer;
    try {
      return call();
    } finally {
      this.#writeRefusal = outer;
    }
  }

  /** `readOnly` for a hot loop. It gives the reader before, which the caller must put back. */
  setReader(reader: string | undefined): string | undefined {
    const outer = this.#reader;
    this.#reader = reader;
    return outer;
  }

  write(table: TableData, id: string, after: StoredRow | undefined): void {
    this.#assertMayWrite(table.name);
    if (!this.#depth) {
      throw new Error(
        `${table.name} was written outside a transaction. Wrap the change in store.transact(reason, fn); ` +
          'code that follows an await needs its own.',
      );
    }
    const before = table.peek(id);
    if (before === after) return;
    if (after) table.check(after);
    table.swap(id, before, after);
    this.#writes.push({ table, id, before, after });
  }

  record(fact: JournalFact): void {
    this.#assertMayWrite(fact[0]);
    this.#facts.push(fact);
  }

  /** For the kernel's own bookkeeping, which cannot throw and comes before any effect. */
  onCommit(what: string, step: () => void): void {
    this.#assertMayWrite(what);
    if (this.#depth) this.#steps.push(step);
    else step();
  }

  afterCommit(effect: Effect): void {
    this.#assertMayWrite(effect.name);
    if (this.#depth) this.#waiting.push(effect);
    else this.#effects.run([effect], this.#effects.cause);
  }

  /** While a commit announces its writes, puts an effect ahead of its others. Otherwise it gives false. */
  joinCommit(effect: Effect): boolean {
    return this.#joined?.push(effect) !== undefined;
  }

  #assertMayWrite(what: string): void {
    if (this.#writeRefusal) throw this.#writeRefusal;
    const reader = this.#reader ?? this.#host.context?.getStore()?.readOnlyAs;
    if (reader === undefined) return;
    throw new Error(`${reader} may only read, but it caused a change (${what}).`);
  }

  #commit(scope: Scope, reason: string, actor: Actor | undefined): void {
    let cause = this.#effects.cause;
    const joined: Effect[] = (this.#joined = []);
    if (this.#writes.length || this.#facts.length) {
      cause = this.#journal.append({
        sequence: this.#journal.sequence + 1,
        worldTimeMs: this.#nowMs ?? this.#time.now(),
        realTimeMs: this.#host.clock.realMs(),
        actor: journalled(actor ?? { kind: 'system', id: scope.id }),
        reason,
        cause,
        facts: this.#facts,
        changes: this.#announceWrites(),
      });
      this.#writes = [];
      this.#facts = [];
    }
    if (this.#steps.length) for (const step of this.#steps.splice(0)) step();
    this.#joined = undefined;
    const waiting = joined.length ? joined.concat(this.#waiting) : this.#waiting;
    if (!waiting.length) return;
    this.#waiting = [];
    this.#effects.run(waiting, cause);
  }

  #announceWrites(): RowChange[] {
    const changes: RowChange[] = [];
    for (const { table, id, before, after } of this.#writes) {
      table.announce(id, before, after);
      const isLastWriteToRow = table.peek(id) === after;
      if (isLastWriteToRow) changes.push([table.name, id, after ?? null]);
    }
    return changes;
  }
}

function journalled({ kind, id, characterId }: Actor): JournalEntry['actor'] {
  return characterId === undefined ? { kind, id } : { kind, id, characterId };
}
