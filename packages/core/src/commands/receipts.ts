import { z } from 'zod';
import { CoreMessages, Refusal, type Outcome } from '../errors/refusal.ts';
import type { Host } from '../kernel/ports.ts';
import { callerIdOf } from '../permissions/access.ts';
import type { Actor } from '../permissions/contract.ts';
import { defineTable, type TableOf } from '../state/contract.ts';
import { Json, canonicalJson } from '../values/json.ts';

const MINUTE_MS = 60_000;
const KEPT_MINUTES = 24 * 60;
const KEY = /^[\x20-\x7e]{1,200}$/;

const StoredOutcome: z.ZodType<Outcome<Json>> = z.union([
  z.object({ ok: z.literal(true), value: Json }),
  z.object({ ok: z.literal(false), code: z.string(), message: z.string() }),
]);

export const ReceiptRows = defineTable({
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

/** The answers to commands that carried an idempotency key, kept for a day of real time. */
export class Receipts {
  readonly #rows: TableOf<typeof ReceiptRows>;
  readonly #host: Host;

  constructor(rows: TableOf<typeof ReceiptRows>, host: Host) {
    this.#rows = rows;
    this.#host = host;
  }

  identify(actor: Actor, key: string, command: string, input: unknown): KeyedRequest {
    if (!KEY.test(key)) {
      const details = 'An idempotency key is 1 to 200 printable ASCII characters.';
      throw new Refusal(CoreMessages.invalidInput({ details }));
    }
    return {
      id: JSON.stringify([actor.kind, callerIdOf(actor), key]),
      requestHash: this.#host.digest(canonicalJson([command, input ?? {}])),
    };
  }

  earlierAnswer({ id, requestHash }: KeyedRequest): Outcome<Json> | undefined {
    const receipt = this.#rows.get(id);
    if (receipt && receipt.requestHash !== requestHash) throw new Refusal(CoreMessages.keyReused());
    return receipt?.outcome;
  }

  keep(request: KeyedRequest, outcome: Outcome<Json>): void {
    this.#rows.put({ ...request, minute: this.#minute(), outcome });
  }

  /** Deletes the oldest expired minute, and returns whether there was one. */
  sweepOldest(): boolean {
    const [oldest] = this.#rows.keys('minute');
    if (oldest === undefined || Number(oldest) >= this.#minute() - KEPT_MINUTES) return false;
    for (const { id } of this.#rows.find('minute', oldest)) this.#rows.delete(id);
    return true;
  }

  #minute(): number {
    return Math.floor(this.#host.clock.realMs() / MINUTE_MS);
  }
}
