import { JsonObject, defineContentKind, reference, type EntryOf } from '@applejack/core';
import { PlaceKind } from '@applejack/world';
import { z } from 'zod';

const Label = z.string().min(1).max(60);
const Sentence = z.string().min(1).max(300);

/** The steps of the getting-started guide. */
export const StepKind = defineContentKind({
  name: 'guide.steps',
  schema: z.object({
    label: Label,
    /** The lowest comes first, and ties go by id. */
    order: z.number().default(100),
    /** The fact that does the step, for the character in its `characterId`. */
    when: z.string(),
    /** Fields that the fact must have, with these values. */
    matching: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).default({}),
    /** Where a button walks to. */
    place: reference(PlaceKind).optional(),
    /** The panel that a button opens, once the character is at `place`. */
    window: z.object({ name: z.string(), label: Label, input: JsonObject.optional() }).optional(),
    /** A button that does the step at once. While it can, it stands in for the other two. */
    shortcut: z.object({ command: z.string(), of: z.string(), label: Label }).optional(),
    /** Shown while this is the next step. */
    hint: Sentence.optional(),
    /** Shown once every step is done. */
    tip: Sentence.optional(),
  }),
});

/** One step of the guide. */
export type Step = EntryOf<typeof StepKind>;
