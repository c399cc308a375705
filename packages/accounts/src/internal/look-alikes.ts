import unhomoglyph from 'unhomoglyph';
import { nameKey } from './names.ts';

/** The library tries thousands of patterns on each character, and a start indexes every name. */
const prototypes = new Map<string, string>();
const MAX_CACHED = 20_000;

function prototypeOf(character: string): string {
  const prototype = prototypes.get(character) ?? unhomoglyph(character);
  if (prototypes.size < MAX_CACHED) prototypes.set(character, prototype);
  return prototype;
}

/** Most of a name is letters that stand for themselves. */
const OWN_PROTOTYPES = Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz ')
  .filter((letter) => unhomoglyph(letter) === letter)
  .join('');
const MAY_LOOK_ALIKE = new RegExp(`[^${OWN_PROTOTYPES}]`, 'gu');

/** The skeleton of Unicode's UTS 39. The library has its table, and leaves out the normalising. */
const skeletonOf = (text: string): string =>
  text.search(MAY_LOOK_ALIKE) < 0
    ? text
    : text.normalize('NFD').replace(MAY_LOOK_ALIKE, prototypeOf).normalize('NFD');

/** Twice, since folding the case can bring out another look-alike: M becomes m, which looks like rn. */
const lookOf = (name: string): string => nameKey(skeletonOf(nameKey(skeletonOf(name))));

const asWritten = (name: string): string => lookOf(name.normalize('NFKC'));
const inLowerCase = (name: string): string => lookOf(nameKey(name));

/**
 * Two names look alike if they share one of these keys. There are two, because I looks like l and
 * is the capital of i. One key for all three would make Kai and Kal the same name.
 */
export function lookAlikeKeys(name: string): string[] {
  return [...new Set([asWritten(name), inLowerCase(name)])];
}

/** Indexes for a table of named rows, which `hasLookAlike` reads. */
export const LOOK_ALIKE_INDEXES = {
  look: ({ name }: { readonly name: string }): string => asWritten(name),
  lowerCaseLook: ({ name }: { readonly name: string }): string => inLowerCase(name),
};

/** Whether a table with `LOOK_ALIKE_INDEXES` has this name, or one that could be taken for it. */
export function hasLookAlike(
  table: { count(index: keyof typeof LOOK_ALIKE_INDEXES, key: string): number },
  name: string,
): boolean {
  return lookAlikeKeys(name).some(
    (key) => table.count('look', key) + table.count('lowerCaseLook', key) > 0,
  );
}
