import { EnginePlayer } from '@applejack/accounts/contract';
import { z } from 'zod';
import { SentLook } from './look.ts';
import { Answer } from './messages.ts';

/** What one engine may ask of a town. */
export const ENGINE_LIMITS = {
  /** Also the most positions in one exchange. */
  players: 4096,
  /** In one exchange's `send`. */
  entries: 50_000,
  requestBytes: 8 * 1024 * 1024,
  /** Events that the engine has not confirmed. Past it, the engine must start again. */
  waitingEvents: 200_000,
  /** After this long with no exchange, its players leave. */
  silenceSeconds: 30,
} as const;

/** The engine's own name for one of its players, such as a connection's number. */
const player = z.string().min(1).max(100);
const id = z.string().min(1).max(100);
/** With no `player`, it is the key's own. */
const call = {
  player: player.optional(),
  name: z.string().max(200),
  input: z.unknown().optional(),
};
const Pose = z.object({
  x: z.number(),
  y: z.number(),
  z: z.number(),
  heading: z.number(),
  /** It is empty for the town itself. */
  instance: z.string().max(100),
});

/** Where the engine has a player's character now. With no `instance`, it stays in the one that it is in. */
export const EnginePosition = z.strictObject({
  player,
  ...Pose.partial({ z: true, heading: true, instance: true }).shape,
});
export type EnginePosition = z.output<typeof EnginePosition>;

/** One thing that an engine asks. Each is safe to send again. */
export const EngineEntry = z.discriminatedUnion('type', [
  EnginePlayer.extend({
    type: z.literal('join'),
    player,
    /** The player's IP address, for the limit on sign-ups and for bans. */
    address: z.string().min(1).max(100).optional(),
    /** A language tag, or a list as in `Accept-Language`. */
    locale: z.string().max(1024).optional(),
  }),
  z.strictObject({ type: z.literal('leave'), player }),
  /** `key` is its idempotency key. */
  z.strictObject({ type: z.literal('command'), key: z.string().min(1).max(200), ...call }),
  z.strictObject({ type: z.enum(['read', 'query', 'watch']), id, ...call }),
  z.strictObject({ type: z.literal('unwatch'), id, player: player.optional() }),
]);
export type EngineEntry = z.output<typeof EngineEntry>;

/** The body of `POST /api/engine/sync`. */
export const EngineRequest = z.strictObject({
  /** From the last answer that the engine took in. Without one, it starts afresh, with no players. */
  cursor: z.string().max(100).optional(),
  /** Asks for `look` events. It counts in a request that has no cursor. */
  looks: z.boolean().optional(),
  positions: z.array(EnginePosition).max(ENGINE_LIMITS.players).optional(),
  /** They run in order for each player, after the positions. */
  send: z.array(EngineEntry).max(ENGINE_LIMITS.entries).optional(),
});
export type EngineRequest = z.output<typeof EngineRequest>;

const Reason = { code: z.string(), message: z.string() };
const from = { player: player.optional(), answer: Answer };

/** One thing that an engine is told. */
export const EngineEvent = z.discriminatedUnion('type', [
  z.object({ type: z.literal('welcome'), player, accountId: z.string(), name: z.string() }),
  /** A join was refused, or the player was kicked, banned or replaced. */
  z.object({ type: z.literal('goodbye'), player, ...Reason }),
  /** The player's character has come into the world or, with no `characterId`, has gone. */
  z.object({
    type: z.literal('character'),
    player,
    characterId: z.string().optional(),
    name: z.string().optional(),
  }),
  /** The rules have put the player's character here. Its positions are ignored until this is confirmed. */
  z.object({ type: z.literal('move'), player, ...Pose.shape }),
  z.object({ type: z.literal('result'), key: z.string(), ...from }),
  /** The whole answer of a read, a query or a watch. */
  z.object({ type: z.literal('view'), id, ...from }),
  z.object({
    type: z.literal('notice'),
    players: z.array(player),
    name: z.string(),
    payload: z.unknown(),
  }),
  /** A character that is played elsewhere, such as in a browser, has come or moved. */
  z.object({ type: z.literal('figure'), characterId: z.string(), name: z.string(), ...Pose.shape }),
  z.object({ type: z.literal('figure-left'), characterId: z.string() }),
  /** How a character in the world looks, wherever it is played. With no `look`, it has gone. */
  z.object({ type: z.literal('look'), characterId: z.string(), look: SentLook.optional() }),
]);
export type EngineEvent = z.output<typeof EngineEvent>;

/** The value that an exchange answers with. */
export const EngineAnswer = z.object({
  cursor: z.string(),
  /** All since the request's cursor, in order. */
  events: z.array(EngineEvent),
  /** What this request had that was malformed, and the positions that were not taken. `index` counts from 0. */
  refused: z.array(z.object({ list: z.enum(['positions', 'send']), index: z.int(), ...Reason })),
});
export type EngineAnswer = z.output<typeof EngineAnswer>;
