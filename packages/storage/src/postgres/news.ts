import { AsyncResource } from 'node:async_hooks';
import type { Release } from '@applejack/core';

/** Its payload is the id of an account that has lost a token. */
export const TOKENS = 'applejack tokens';
/** The payload of this and of each world's own channel is the id of a character whose journey has changed. */
export const EVERY_WORLD = 'applejack journeys';
export const channelOf = (world: string): string => `${EVERY_WORLD} ${world}`;

type Listener = (payload: string | undefined) => void;

/** Hands PostgreSQL's notifications to their listeners. After a lost connection each is told that it may have missed some. */
export class News {
  readonly channels: readonly string[];
  readonly #listeners = new Map<Listener, readonly string[]>();

  constructor(world: string) {
    this.channels = [TOKENS, EVERY_WORLD, channelOf(world)];
  }

  listen(channels: readonly string[], listener: Listener): Release {
    // Otherwise it would run as part of whichever request had last made the session reconnect.
    const bound = AsyncResource.bind(listener);
    this.#listeners.set(bound, channels);
    return () => void this.#listeners.delete(bound);
  }

  tell(channel: string, payload: string | undefined): void {
    for (const [listener, channels] of this.#listeners)
      if (channels.includes(channel)) listener(payload);
  }

  tellOfGap(): void {
    for (const listener of this.#listeners.keys()) listener(undefined);
  }
}
