import { Look } from '@applejack/characters/contract';
import { defineCommand, defineNotice, defineView, type Frozen } from '@applejack/core';
import { z } from 'zod';
import { headingBetween, pointOf, type Point, type Pose } from '../internal/space/points.ts';

const Spot = { x: z.number(), y: z.number(), z: z.number().optional() };

/** The kind of the NPCs that owners write under `world.npcs`. */
export const TOWN_NPC_KIND = 'world.npc';

/** An NPC as a client receives it. `npcPoseAt` says where it is. */
export const ShownNpc = z.object({
  kind: z.string(),
  /** Unique within its kind. */
  id: z.string(),
  name: z.string(),
  /** A second line, such as a trade. */
  caption: z.string().optional(),
  look: Look,
  /** Where it stands, or where its route starts. */
  ...Spot,
  heading: z.number(),
  /** It is there for this viewer alone, so draw it where nobody else can see it. */
  isPrivate: z.boolean(),
  walk: z
    .object({
      /** One lap. It goes straight from each to the next. The first is at 0 ms, and the last is back at the first. */
      steps: z.array(z.object({ ...Spot, atMs: z.number() })).min(2),
      /** A world time at which a lap starts. */
      startMs: z.number(),
      /** Until this world time it stands where it will be then, and faces `heading`. */
      resumesAtMs: z.number(),
    })
    .optional(),
});
/** An NPC as a client receives it. */
export type ShownNpc = Frozen<z.output<typeof ShownNpc>>;

/** Where an NPC is at a world time. The server checks reach against the same function. */
export function npcPoseAt(
  npc: Point & Pick<ShownNpc, 'heading' | 'walk'>,
  nowMs: number,
): Pose & { readonly heading: number; readonly isMoving: boolean } {
  const { heading, instance, walk: { steps = [], startMs = 0, resumesAtMs = 0 } = {} } = npc;
  const lapMs = steps.at(-1)?.atMs ?? 0;
  const atMs = (((Math.max(nowMs, resumesAtMs) - startMs) % lapMs) + lapMs) % lapMs;
  const index = steps.findIndex((step) => step.atMs > atMs);
  const [before, from, to] = [steps[index - 2], steps[index - 1], steps[index]];
  if (!from || !to) return Object.assign(pointOf(npc), { heading, isMoving: false });
  const share = (atMs - from.atMs) / (to.atMs - from.atMs);
  const between = (a = 0, b = 0): number => a + (b - a) * share;
  const [x, y, z] = [between(from.x, to.x), between(from.y, to.y), between(from.z, to.z)];
  const way = headingBetween(from, to);
  const isHeld = nowMs < resumesAtMs;
  return Object.assign(pointOf({ x, y, z, instance }), {
    heading: isHeld ? heading : (way ?? (before && headingBetween(before, from)) ?? heading),
    isMoving: !isHeld && way !== undefined,
  });
}

/** The nearest 64, in order of kind and id. Their steps send no update: a walker comes with its whole route. */
export const NpcsView = defineView({
  name: 'world.npcs',
  description: 'The NPCs who stand in your sight, or whose routes pass through it',
  output: z.object({ npcs: z.array(ShownNpc) }),
});

/** An NPC speaks to you. */
export const NpcSaid = defineNotice(
  'world.npc-said',
  z.object({ kind: z.string(), id: z.string(), name: z.string(), text: z.string() }),
);

/** It must be in reach, and have lines in the town's content. */
export const TalkToNpc = defineCommand({
  name: 'world.talk',
  description: "Hear what one of the town's NPCs has to say",
  input: z.object({ id: z.string().min(1).max(100) }),
});
