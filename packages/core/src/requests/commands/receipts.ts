import { z } from 'zod';
import { defineTable, type TableOf } from '../../api/tables.ts';
import type { StateParts } from '../../state/parts.ts';
import { callerIdOf, type Actor } from '../../values/actor.ts';
import { Json, canonicalJson } from '../../values/json.ts';
import { CoreMessages, Refusal, type Outcome } from '../../values/refusal.ts';
import { ReceiptIndex, type IndexParts } from './receipt-index.ts';

const MINUTE_MS = 60_000;
const KEPT_MINUTES = 24 * 60;
const KEY = /^[\x20-\x7e]{1,200}$/;
const ANSWERED = 'core.answered';
/** A longer answer that was just given already is stored as a pointer to that one. */
const LONG_ANSWER_LENGTH = 300;
const MAX_LONG_ANSWERS = 1_000;

const StoredOutcome: z.ZodType<Outcome<Json>> = z.union([
  z.object({ ok: z.literal(true), value: Json }),
  z.object({ ok: z.literal(false), code: z.string(), message: z.string() }),
]);

const Answered = z.union([
  z.object({ requestHash: z.string(), outcome: StoredOutcome }),
  z.object({ requestHash: z.string(), sameAs: z.tuple([z.string(), z.int()]) }),
]);

/** Where version 1.0.0 stored receipts. They are honoured for their day, and then deleted. */
const ReceiptRows = defineTable({
  name: 'core.receipts',
  row: z.object({
    id: z.string(),
    requestHash: z.string(),
    minute: z.int(),
    outcome: StoredOutcome,
  }),
  indexes: { minute: (row) => row.minute },
});

export interface KeyedRequest {
  readonly id: string;
  readonly requestHash: string;
}

export interface Receipt {
  readonly requestHash: string;
  readonly outcome: Outcome<Json>;
}

type Parts = IndexParts & Pick<StateParts, 'tables' | 'time'>;

/**
 * The answers to commands that carried an idempotency key, honoured for a day of world time. Each is a fact in its
 * command's own commit, and is read back from the journal, so that a busy caller fills no memory.
 */
export class Receipts {
  readonly #parts: Parts;
  readonly #index: ReceiptIndex;
  readonly #rows: TableOf<typeof ReceiptRows>;
  /** By digest, the topic and the entry that have each. All are of this period, since the journal keeps 31 hours. */
  readonly #longAnswers = new Map<string, readonly [string, number]>();
  #longAnswersPeriod = 0;
  readonly #realAtZeroMs: number;

  constructor(parts: Parts) {
    const { core, host, tables } = parts;
    this.#parts = parts;
    this.#index = new ReceiptIndex(parts);
    this.#rows = tables.open(core, ReceiptRows);
    this.#realAtZeroMs = host.clock.realMs() - host.clock.monotonicMs();
  }

  load(): Promise<void> {
    return this.#index.load();
  }

  identify(actor: Actor, key: string, command: string, input: Json): KeyedRequest {
    if (!KEY.test(key)) {
      const details = 'An idempotency key is 1 to 200 printable ASCII characters.';
      throw new Refusal(CoreMessages.invalidInput({ details }));
    }
    return {
      id: JSON.stringify([actor.kind, callerIdOf(actor), key]),
      requestHash: this.#parts.host.digest(canonicalJson([command, input])),
    };
  }

  /** Gives no promise if the key is surely new. */
  find({ id }: KeyedRequest): Promise<Receipt | undefined> | undefined {
    const row = this.#rows.get(id);
    if (row) return Promise.resolve(row);
    const topics = this.#index.topicsOf(id);
    return topics.length ? this.#findIn(topics) : undefined;
  }

  /** Call this last in the command's transaction. */
  keep({ id, requestHash }: KeyedRequest, outcome: Outcome<Json>): void {
    const { host, journal, transactions } = this.#parts;
    const topic = this.#index.add(id);
    const text = JSON.stringify(outcome);
    const digest = text.length > LONG_ANSWER_LENGTH ? host.digest(text) : undefined;
    const { period } = this.#index;
    if (period !== this.#longAnswersPeriod || this.#longAnswers.size >= MAX_LONG_ANSWERS)
      this.#longAnswers.clear();
    this.#longAnswersPeriod = period;

    const sameAs = digest && this.#longAnswers.get(digest);
    transactions.record([
      ANSWERED,
      sameAs ? { requestHash, sameAs } : { requestHash, outcome },
      [topic],
    ]);
    if (digest && !sameAs)
      transactions.onCommit(ANSWERED, () =>
        this.#longAnswers.set(digest, [topic, journal.sequence]),
      );
  }

  /** Deletes the oldest expired minute of rows, and returns whether there was one. */
  sweepOldest(): boolean {
    const [oldest] = this.#rows.keys('minute');
    if (oldest === undefined || !this.#hasExpired(Number(oldest))) return false;
    for (const { id } of this.#rows.find('minute', oldest)) this.#rows.delete(id);
    return true;
  }

  async #findIn(topics: readonly string[]): Promise<Receipt | undefined> {
    const { journal, time } = this.#parts;
    if (!(await journal.durable())) throw new Refusal(CoreMessages.unavailable());
    for (const topic of topics) {
      const found = await this.#read(topic, journal.sequence);
      if (!found) continue;
      if (time.now() - found.worldTimeMs > KEPT_MINUTES * MINUTE_MS) return undefined;
      const first = 'sameAs' in found ? await this.#read(...found.sameAs) : found;
      if (!first || !('outcome' in first))
        throw new Error(`The journal has lost the answer of ${topic}.`);
      return { requestHash: found.requestHash, outcome: first.outcome };
    }
    return undefined;
  }

  async #read(
    topic: string,
    lastSequence: number,
  ): Promise<(z.output<typeof Answered> & { worldTimeMs: number }) | undefined> {
    const [entry] = await this.#parts.host.storage.readTopic(topic, lastSequence, 1);
    const fact = entry?.facts.find(([event]) => event === ANSWERED);
    return entry && fact && { ...Answered.parse(fact[1]), worldTimeMs: entry.worldTimeMs };
  }

  /** A real clock that has jumped ahead since the boot is not believed. */
  #hasExpired(minute: number): boolean {
    const { clock } = this.#parts.host;
    const nowMs = Math.min(clock.realMs(), this.#realAtZeroMs + clock.monotonicMs());
    return minute < Math.floor(nowMs / MINUTE_MS) - KEPT_MINUTES;
  }
}
