import { z } from 'zod';

const Point = z.object({ x: z.number(), y: z.number() });

/** The server's first message. Bots go about in pairs, so the last pair may be a single. */
export const Stage = z.object({
  url: z.string(),
  pairs: z.array(z.array(z.object({ token: z.string(), characterId: z.string() }))),
  /** The first pair starts at the first shop, the third at the second, and so on. */
  shops: z.array(z.object({ id: z.string(), place: z.string() })),
  /** Open ground that can be walked to. */
  spots: z.array(Point),
  /** The panels on a new player's toolbar. */
  windows: z.array(z.string()),
  hasCombat: z.boolean(),
});
export type Stage = z.output<typeof Stage>;

const Spread = z.object({ p50Ms: z.number(), p99Ms: z.number(), maxMs: z.number() });
export type Spread = z.output<typeof Spread>;

/** The server's answer to each message. Its timings count from the message `start`. */
export const Reading = z.object({
  /** From when a tick was due until its movement had been written to every socket. */
  tick: Spread,
  /** How long the server was busy in each tick's length of time, as `/metrics` reports it. */
  busy: Spread,
  /** In each tick, the longest that a view's probe waited for its update. */
  viewDelay: Spread,
  /** Of all the server's threads. */
  cores: z.number(),
  paydays: z.int(),
  errors: z.int(),
  residentMegabytes: z.number(),
  /** The least since the last reading, which leaves out most garbage. */
  heapMegabytes: z.number(),
});
export type Reading = z.output<typeof Reading>;

/** The shop at which a pair starts. Every other pair starts in the street. */
export function firstShopOf<T>(pairIndex: number, shops: readonly T[]): T | undefined {
  return pairIndex % 2 ? undefined : shops[(pairIndex / 2) % shops.length];
}
