import type { z } from 'zod';

/** Marks a part of a command's input as text that only its author or staff read, so that a mute lets it through. */
export function privateText<S extends z.ZodType>(schema: S): S {
  return schema.meta({ ...schema.meta(), isPrivateText: true });
}
