import { Client, type InputArgument, type OutputOf, type QueryRef } from '@applejack/client';
import { inTime } from './reading.ts';

/** The server refuses a caller's fifth query at once. One is left for the game in another tab. */
const MOST_AT_ONCE = 3;

/** A client whose queries wait their turn, since a page may ask many together. */
export class QueueingClient extends Client {
  readonly #latest: Promise<unknown>[] = [];

  override query<D extends QueryRef>(query: D, ...input: InputArgument<D>): Promise<OutputOf<D>> {
    const ahead = this.#latest.length < MOST_AT_ONCE ? undefined : this.#latest.shift();
    const answer = Promise.resolve(ahead).then(() => super.query(query, ...input));
    this.#latest.push(inTime(answer).catch(() => undefined));
    return answer;
  }
}
