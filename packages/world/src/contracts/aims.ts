import { JsonObject, defineNotice, defineView, type Frozen } from '@applejack/core';
import { z } from 'zod';

const Offer = z.object({ label: z.string(), command: z.string(), input: JsonObject });
const Spot = z.object({ x: z.number(), y: z.number(), z: z.number().optional() });

/** What an aim and a press do, as a client receives it. */
export const ShownAim = Offer.extend({
  /** A second line, such as the ammunition that is left. */
  caption: z.string().optional(),
  /** The URL of a picture. */
  icon: z.string().optional(),
  /** How far it carries. */
  metres: z.number().positive(),
  /** The least time between two presses. */
  everyMs: z.number().min(0),
});
/** What an aim and a press do, as a client receives it. */
export type ShownAim = Frozen<z.output<typeof ShownAim>>;

/**
 * While there is an `aim`, a press runs its command with its `input` and a `heading`, in degrees
 * clockwise from the top of the map. Give the first of `actions` a key. Moving does not update a watch of it.
 */
export const AimView = defineView({
  name: 'world.aim',
  description: 'What aiming and pressing does now, and how to start or stop aiming',
  output: z.object({ aim: ShownAim.nullable(), actions: z.array(Offer) }),
});

/** A line that a client draws for a moment, such as a shot or a blow, with a burst where it hit someone. */
export const Streak = defineNotice(
  'world.streak',
  z.object({
    from: Spot,
    to: Spot,
    /** As `#rrggbb`. */
    colour: z.string().regex(/^#[\da-f]{6}$/i),
    /** `label` floats over whoever was hit. That one's own screen flashes. */
    hit: z.object({ characterId: z.string(), label: z.string().max(20) }).optional(),
  }),
);
