import type { SearchJournal } from '@applejack/console/contract';
import type { PayloadOf } from '@applejack/core';
import { ItemsMoved, type Arrival } from '../contract.ts';

const MAX_MOVEMENTS = 1000;
const MAX_PAGES = 400;

/** A stored `ItemsMoved`, and its place in the journal. */
export interface Movement extends Omit<PayloadOf<typeof ItemsMoved>, 'into'> {
  readonly sequence: number;
  /** Among its commit's facts. */
  readonly index: number;
  readonly realTimeMs: number;
  readonly by: string;
  readonly into: readonly Arrival[];
  /** How many items left `stackId`, for other stacks or for good. */
  readonly taken: number;
}

export const newestFirst = (a: Movement, b: Movement): number =>
  b.sequence - a.sequence || b.index - a.index;

/** Reads the movements of stacks from the journal, within one budget. */
export class StackHistory {
  /** Whether every stack so far was read back to its beginning. */
  isComplete = true;
  readonly #search: SearchJournal;
  #pageCount = 0;
  #movementCount = 0;

  readonly #lastSequence: number | undefined;

  /** What follows `lastSequence` is left out. */
  constructor(search: SearchJournal, lastSequence?: number) {
    this.#lastSequence = lastSequence;
    this.#search = search;
  }

  /** A stack's movements before `end`, newest first, as far back as they are known without a gap. */
  async read(stackId: string, end?: Movement): Promise<Movement[]> {
    const found: Movement[] = [];
    /** Its count just after the movement at hand. Unknown until an arrival tells it. */
    let held: number | undefined;
    for await (const movement of this.#mentioning(stackId, end)) {
      const arrival = movement.into.find(([id]) => id === stackId);
      if (arrival) {
        const [, count, heldBefore] = arrival;
        // A private fact is hidden from the search, and leaves a gap.
        if (held !== undefined && held !== heldBefore + count) break;
        held = heldBefore;
      } else if (movement.stackId !== stackId) continue;
      else if (held !== undefined) held += movement.taken;
      found.push(movement);
      this.#movementCount++;
      if (held === 0) return found;
    }
    this.isComplete = false;
    return found;
  }

  async *#mentioning(stackId: string, end: Movement | undefined): AsyncIterable<Movement> {
    let before: string | null | undefined = (end?.sequence ?? this.#lastSequence)?.toString();
    while (
      before !== null &&
      this.#pageCount++ < MAX_PAGES &&
      this.#movementCount < MAX_MOVEMENTS
    ) {
      const page = await this.#search({ mentioning: stackId, before });
      for (const { sequence, realTimeMs, actor, facts } of page.entries) {
        for (const [index, { event, payload }] of [...facts.entries()].reverse()) {
          if (event !== ItemsMoved.name || (sequence === end?.sequence && index >= end.index))
            continue;
          const fact = ItemsMoved.schema.safeParse(payload).data;
          // It is private, or too old to say where its items went.
          if (!fact || (fact.to !== null && !fact.into)) return;
          const { into = [], to, count } = fact;
          const taken = to === null ? count : into.reduce((sum, [, added]) => sum + added, 0);
          const by = fact.by ?? actor.characterId ?? actor.id;
          yield { ...fact, sequence, index, realTimeMs, by, into, taken };
        }
      }
      before = page.next;
    }
  }
}
