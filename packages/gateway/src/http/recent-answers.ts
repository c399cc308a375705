import { createHash } from 'node:crypto';
import { Refusal } from '@applejack/core';
import { CoreMessages } from '@applejack/core/host';

const MOST_KEPT = 1000;
const KEPT_MS = 60 * 60_000;

const digest = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('base64');

/** What routes answered to requests with an idempotency key. They can be secrets, so they stay in memory. */
export class RecentAnswers {
  readonly #kept = new Map<string, { request: string; atMs: number; answer: Promise<unknown> }>();

  /** Runs `handle`, unless this caller's key has an answer already. A failure is not kept. */
  once(callerAndKey: unknown, request: unknown, handle: () => Promise<unknown>): Promise<unknown> {
    const nowMs = performance.now();
    for (const [id, { atMs }] of this.#kept) {
      if (this.#kept.size < MOST_KEPT && nowMs - atMs < KEPT_MS) break;
      this.#kept.delete(id);
    }
    const id = digest(callerAndKey);
    const kept = this.#kept.get(id);
    if (kept && kept.request !== digest(request)) throw new Refusal(CoreMessages.keyReused());
    if (kept) return kept.answer;
    const answer = handle();
    this.#kept.set(id, { request: digest(request), atMs: nowMs, answer });
    answer.catch(() => this.#kept.delete(id));
    return answer;
  }
}
