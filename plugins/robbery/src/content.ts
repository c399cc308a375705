import { Money, defineContentKind, type EntryOf } from '@applejack/core';
import { NpcFields } from '@applejack/world';
import { z } from 'zod';

/** The shops that can be held up. */
export const TargetKind = defineContentKind({
  name: 'robbery.targets',
  schema: z.object({
    /** Not a `reference`, since the targets that come with the plugin must not stop a town that has another map. */
    place: z.string().min(1).max(100),
    clerk: NpcFields.omit({ caption: true }),
    loot: z
      .object({ min: Money.positive(), max: Money.positive() })
      .refine(({ min, max }) => min <= max, 'min must not be more than max'),
    /** How long the robber must stay. */
    seconds: z.int().min(1).max(3600),
  }),
});
export type Target = EntryOf<typeof TargetKind>;
