import type { Frozen } from '@applejack/core';
import { z } from 'zod';

const Colour = z.string().regex(/^#[\da-fA-F]{6}$/, 'Write a colour as #rrggbb');

/** What a player chooses of how a character looks. Colours are `#rrggbb`. */
export const Appearance = z.object({
  skin: Colour,
  hair: Colour,
  hairStyle: z.enum(['short', 'long', 'bun', 'bald']),
  top: Colour,
  bottom: Colour,
});
/** What a player chooses of how a character looks. */
export type Appearance = Frozen<z.output<typeof Appearance>>;

/** The choices that a town offers for each part of an appearance. */
export type Palette = { readonly [Part in keyof Appearance]: readonly Appearance[Part][] };

/** All that a client needs to draw a person. Colours are `#rrggbb`. */
export const Look = Appearance.extend({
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
