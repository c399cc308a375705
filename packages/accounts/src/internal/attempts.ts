import { Refusal } from '@applejack/core';
import type { Origin } from '../services.ts';
import { HashQueue } from './hash-queue.ts';
import { TooManyAttempts } from './messages.ts';
import type { Settings } from './settings.ts';
import type { SteadyClock } from './steady-clock.ts';

const MAX_REMEMBERED = 50_000;

function dropOldest(collection: Map<string, unknown> | Set<string>): void {
  if (collection.size <= MAX_REMEMBERED) return;
  const [oldest] = collection.keys();
  if (oldest !== undefined) collection.delete(oldest);
}

/** The key of a tally, and the count at which it refuses. */
type Bound = readonly [key: string, limit: number];

/** Bounds the guessing of passwords, and the slow hashing that anybody can ask for. */
export class Attempts {
  readonly #clock: SteadyClock;
  readonly #limits: Settings['attempts'];
  readonly #tallies = new Map<string, { count: number; untilMs: number }>();
  /** Names with an address that has logged in to them. Strangers' failures do not lock these out. */
  readonly #familiar = new Set<string>();
  readonly #queue: HashQueue;

  constructor(clock: SteadyClock, limits: Settings['attempts']) {
    this.#clock = clock;
    this.#limits = limits;
    this.#queue = new HashQueue(limits);
  }

  /** Refuses at once if this name or address has failed too often, or the queue is full. */
  checkGuess(name: string, from: Origin): void {
    this.#require(this.#boundsOfGuess(name, from));
    this.#queue.requireRoom(from);
  }

  /** Runs `verify` in its turn, and counts a wrong answer. */
  async guess(name: string, from: Origin, verify: () => Promise<boolean>): Promise<boolean> {
    const bounds = this.#boundsOfGuess(name, from);
    return this.#inTurn(bounds, from, async () => {
      const isRight = await verify();
      if (isRight) this.vouchFor(name, from);
      else this.#count(bounds);
      return isRight;
    });
  }

  /** Hashes a newcomer's password in its turn, and counts it against the address. */
  signUp(from: Origin, hash: () => Promise<string>): Promise<string> {
    const isBound = from.address !== undefined && !from.isLocal;
    const bounds: Bound[] = isBound
      ? [[`sign-up ${from.address}`, this.#limits.signUpsPerAddress]]
      : [];
    return this.#inTurn(bounds, from, () => {
      this.#count(bounds);
      return hash();
    });
  }

  /** Hashes, in its turn, for someone who has proved who they are. */
  rehash(from: Origin, hash: () => Promise<string>): Promise<string> {
    return this.#inTurn([], from, hash);
  }

  /** Notes that the name's holder is at this address. */
  vouchFor(name: string, { address }: Origin): void {
    if (address === undefined) return;
    const pair = JSON.stringify([name, address]);
    this.#tallies.delete(pair);
    this.#familiar.delete(pair);
    dropOldest(this.#familiar.add(pair));
  }

  #boundsOfGuess(name: string, { address, isLocal }: Origin): Bound[] {
    const { failuresPerName, failuresPerAddress } = this.#limits;
    const pair = JSON.stringify([name, address]);
    if (this.#familiar.has(pair)) return [[pair, failuresPerName]];
    const byName: Bound = [`name ${name}`, failuresPerName];
    // A local address may be a proxy's, and counting against it would lock everyone out.
    return address === undefined || isLocal
      ? [byName]
      : [byName, [`address ${address}`, failuresPerAddress]];
  }

  #require(bounds: readonly Bound[]): void {
    for (const [key, limit] of bounds) {
      const { count = 0, untilMs = 0 } = this.#tallies.get(key) ?? {};
      const leftMs = untilMs - this.#clock.realNow();
      if (count < limit || leftMs <= 0) continue;
      const minutes = Math.ceil(leftMs / 60_000);
      throw new Refusal(TooManyAttempts({ minutes, retryAfterSeconds: minutes * 60 }));
    }
  }

  #count(bounds: readonly Bound[]): void {
    const nowMs = this.#clock.realNow();
    for (const [key] of bounds) {
      const tally = this.#tallies.get(key);
      if (tally && tally.untilMs > nowMs) tally.count += 1;
      else {
        const untilMs = nowMs + this.#limits.windowMinutes * 60_000;
        this.#tallies.delete(key);
        dropOldest(this.#tallies.set(key, { count: 1, untilMs }));
      }
    }
  }

  async #inTurn<T>(bounds: readonly Bound[], from: Origin, work: () => Promise<T>): Promise<T> {
    this.#require(bounds);
    return this.#queue.run(from, () => {
      // Guesses that were sent all at once have been counted meanwhile.
      this.#require(bounds);
      return work();
    });
  }
}
