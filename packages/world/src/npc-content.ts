import { Look } from '@applejack/characters';
import { JsonObject, defineContentKind, reference } from '@applejack/core';
import { z } from 'zod';
import { PlaceKind } from './content.ts';
import { MAX_STOPS, Pace, Pause } from './internal/npcs/placing.ts';
import { Coordinates } from './internal/space/features.ts';

const Label = z.string().min(1).max(60);
const Offset = z.object({ x: z.number().min(-100).max(100), y: z.number().min(-100).max(100) });
const Spot = z.union([
  z.object({ place: reference(PlaceKind), offset: Offset.optional() }),
  z.object(Coordinates),
]);

/** The fields of someone who stands at a place, for a plugin's own kind of content. `offset` is in metres from its middle. */
export const NpcFields = z.object({
  name: Label,
  caption: Label.optional(),
  look: Look.omit({ held: true }).partial().optional(),
  heading: z.number().optional(),
  offset: Offset.optional(),
});

/** The town's NPCs, by id. */
export const TownNpcKind = defineContentKind({
  name: 'world.npcs',
  schema: NpcFields.omit({ offset: true }).extend({
    at: Spot,
    route: z.array(Spot).max(MAX_STOPS).default([]),
    pauseSeconds: Pause.optional(),
    metresPerSecond: Pace.optional(),
    /** It says one of these to whoever talks to it. */
    lines: z.array(z.string().min(1).max(300)).max(50).default([]),
    /** A panel that it offers, such as a shop. */
    window: z.object({ name: z.string(), label: Label, input: JsonObject.optional() }).optional(),
  }),
});
