import { z } from 'zod';
import { SentLook } from './look.ts';

/** The largest request body or socket message that the server reads. */
export const MAX_MESSAGE_BYTES = 64 * 1024;

/** The most views that one socket may watch at once. */
export const MAX_WATCHES = 128;

/** The answer to a command or a view, over HTTP and over the socket. */
export const Answer = z.discriminatedUnion('ok', [
  z.object({ ok: z.literal(true), value: z.unknown() }),
  z.object({ ok: z.literal(false), code: z.string(), message: z.string() }),
]);
export type Answer = z.output<typeof Answer>;

const id = z.int().nonnegative();
const call = { id, name: z.string(), input: z.unknown().optional() };

/** What a client sends, as JSON in a text frame. It chooses each `id`. */
export const ClientMessage = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('hello'),
    token: z.string(),
    /** A language tag, or a list as in `Accept-Language`. */
    locale: z.string().max(1024).optional(),
    /** `3d` asks for height, heading and signed coordinates. */
    movement: z.enum(['2d', '3d']).optional(),
    /** Asks how those in sight look. */
    looks: z.boolean().optional(),
  }),
  z.object({ type: z.literal('command'), ...call, idempotencyKey: z.string().optional() }),
  z.object({ type: z.literal('read'), ...call }),
  z.object({ type: z.literal('watch'), ...call }),
  z.object({ type: z.literal('unwatch'), id }),
  /** Asks for a `pong`. A browser can neither send nor see the WebSocket's own pings. */
  z.object({ type: z.literal('ping') }),
]);
export type ClientMessage = z.output<typeof ClientMessage>;

/** A JSON Patch (RFC 6902) that uses only add, replace and remove. */
export const Patch = z.array(
  z.union([
    z.object({ op: z.literal('add'), path: z.string(), value: z.unknown() }),
    z.object({ op: z.literal('replace'), path: z.string(), value: z.unknown() }),
    z.object({ op: z.literal('remove'), path: z.string() }),
  ]),
);
export type Patch = z.output<typeof Patch>;

/** A character in sight. Movement frames name it by `handle`. */
export const Figure = z.object({
  handle: z.int(),
  characterId: z.string(),
  name: z.string(),
  x: z.number(),
  y: z.number(),
  /** A client that asked for `3d` movement gets these too. */
  z: z.number().optional(),
  heading: z.number().optional(),
  /** For a client that asked for `looks`. */
  look: SentLook.optional(),
});
export type Figure = z.output<typeof Figure>;

/** What the server sends as JSON in a text frame. Movement comes in binary frames. */
export const ServerMessage = z.discriminatedUnion('type', [
  z.object({ type: z.literal('welcome') }),
  z.object({ type: z.literal('pong') }),
  z.object({ type: z.literal('answer'), id, answer: Answer }),
  /** A watched view's whole answer. */
  z.object({ type: z.literal('view'), id, answer: Answer }),
  /** A change to the last answer of a watched view. */
  z.object({ type: z.literal('patch'), id, patch: Patch }),
  z.object({ type: z.literal('notice'), name: z.string(), payload: z.unknown() }),
  /** Apply `isFresh` (forget everyone), then `left`, then `entered`, then `looks`. */
  z.object({
    type: z.literal('sight'),
    isFresh: z.boolean(),
    left: z.array(z.int()),
    entered: z.array(Figure),
    /** The new looks of those who were in sight already. */
    looks: z.array(z.object({ handle: z.int(), look: SentLook })).optional(),
  }),
  /** Why the server is about to close the socket for good. A client should not reconnect. */
  z.object({ type: z.literal('goodbye'), code: z.string(), message: z.string() }),
]);
export type ServerMessage = z.output<typeof ServerMessage>;
