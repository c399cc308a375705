import { z } from 'zod';
import { nearest } from './suggest.ts';

/** An object that may have other keys, but none that is nearly one which it lacks: a misspelt `permission` would let everyone in. */
export function withoutTypos(shape: Record<string, z.ZodType>): z.ZodType {
  return z.looseObject(shape).superRefine((value, context) => {
    const absent = Object.keys(shape).filter((key) => value[key] === undefined);
    for (const key of Object.keys(value).filter((each) => !(each in shape))) {
      const meant = nearest(key, absent);
      if (meant) context.addIssue(`there is no "${key}". Did you mean "${meant}"?`);
    }
  });
}
