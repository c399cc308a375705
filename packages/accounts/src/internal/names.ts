import { z } from 'zod';

const ALLOWED = /^[\p{L}\p{N}\p{M} '’._·・-]{1,64}$/u;
const READABLE = /[\p{L}\p{N}]/u;
/** Some letters and marks draw nothing, such as the Hangul filler and the variation selectors. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;
/** A mark with nothing to sit on, or a pile that would spill over the text around it. */
const STRAY_MARKS = /(?:^|[^\p{L}\p{N}\p{M}])\p{M}|\p{M}{9}/u;

/** A start indexes every name, and most need no normalising. */
const PLAIN_WORDS = /^\w+(?: \w+)*$/;

/** The name of an account or a character, in any script. Parsing trims and composes it. */
export const Name = z
  .string()
  .max(1024)
  .overwrite((name) =>
    name
      .normalize()
      .split(' ')
      .filter((word) => word)
      .join(' '),
  )
  .refine(
    (name) =>
      ALLOWED.test(name) && READABLE.test(name) && !INVISIBLE.test(name) && !STRAY_MARKS.test(name),
    'A name is 1 to 64 letters, digits, spaces, hyphens, apostrophes, dots and underscores, with at least one letter or digit',
  );

/** The same for any two names that differ only in case, Unicode form or spacing. */
export function nameKey(name: string): string {
  if (PLAIN_WORDS.test(name)) return name.toLowerCase();
  // Going through both cases joins what lower case alone keeps apart, such as ẞ, ß and ss.
  const folded = name.normalize('NFKC').toLowerCase().toUpperCase().toLowerCase();
  return folded.normalize('NFKC').replaceAll('’', "'").replace(/ +/g, ' ').trim();
}
