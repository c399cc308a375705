import type { Frozen } from '@applejack/core';
import { z } from 'zod';

const Colour = z.string().regex(/^#[\da-f]{6}$/i, 'Write a colour as #rrggbb');

/** All that a client needs to draw a person. Colours are `#rrggbb`. */
export const Look = z.object({
  skin: Colour,
  hair: Colour,
  hairStyle: z.enum(['short', 'long', 'bun', 'bald']),
  top: Colour,
  bottom: Colour,
  hat: Colour.optional(),
  vest: Colour.optional(),
  mask: Colour.optional(),
  /** The URL of the picture of what is in the hand. */
  held: z.string().optional(),
  /** Without one, the person stands or walks. Draw one that you do not know as standing. */
  pose: z
    .enum(['lying', 'cuffed', 'hands-up', 'striking', 'waving', 'sitting', 'dancing'])
    .optional(),
});
/** All that a client needs to draw a person. */
export type Look = Frozen<z.output<typeof Look>>;
