import { defineCommand, defineView, type Frozen } from '@applejack/core';
import { z } from 'zod';
import { MAX_METRES } from '../internal/space/points.ts';

const Metres = z.number().min(-MAX_METRES).max(MAX_METRES);

/** The id under which a player's own waypoint is among their markers. */
export const WAYPOINT_ID = 'world.waypoint own';

/** A marker as a client receives it. It is in the viewer's own instance. */
export const ShownMarker = z.object({
  /** Its source's name, a space, and its own id. */
  id: z.string(),
  label: z.string(),
  colour: z.string().regex(/^#[\da-f]{6}$/i, 'Write a colour as #rrggbb'),
  x: z.number(),
  y: z.number(),
  z: z.number().optional(),
  /** Whom it follows. Draw it on that character while they are in sight. */
  characterId: z.string().optional(),
  /** The world time at which it goes. */
  untilMs: z.number().optional(),
});
/** A marker as a client receives it. */
export type ShownMarker = Frozen<z.output<typeof ShownMarker>>;

/** 32 at most. Your own moving does not update a watch of it, so work out distances in the client. */
export const MarkersView = defineView({
  name: 'world.markers',
  description: 'The markers that are shown to you, and your own waypoint',
  output: z.object({ markers: z.array(ShownMarker) }),
});

/** A point is in your own instance, or with `isInTown` in the town. It goes when you get there. */
export const SetWaypoint = defineCommand({
  name: 'world.set-waypoint',
  description: 'Mark a place, or x and y, for yourself',
  tolerates: 'all',
  input: z
    .object({
      place: z.string().min(1).max(100).optional(),
      x: Metres.optional(),
      y: Metres.optional(),
      z: Metres.optional(),
      isInTown: z.boolean().optional(),
    })
    .refine(
      ({ place, x, y }) =>
        place === undefined
          ? x !== undefined && y !== undefined
          : x === undefined && y === undefined,
      'Give either place, or both x and y',
    ),
});

/** It does nothing if you have none. */
export const ClearWaypoint = defineCommand({
  name: 'world.clear-waypoint',
  description: 'Remove your waypoint',
  tolerates: 'all',
});
