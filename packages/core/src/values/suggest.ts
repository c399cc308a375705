import { closest, distance } from 'fastest-levenshtein';

const MAX_LISTED = 20;

const lettersOf = (name: string): string => name.split('').sort().join('');

/** The valid name that a wrong one is probably a misspelling or a part of, in any letter case. */
export function nearest(wrong: string, valid: readonly string[]): string | undefined {
  const typed = wrong.slice(0, 100).toLowerCase();
  const names = valid.map((name) => name.toLowerCase());
  const near = names.filter(
    (name) =>
      distance(typed, name) <= Math.min(Math.ceil(name.length / 3), 3) ||
      lettersOf(typed) === lettersOf(name) ||
      (typed.length >= 4 && name.includes(typed)),
  );
  return near.length ? valid[names.indexOf(closest(typed, near))] : undefined;
}

/** A sentence, with a space before it, that offers a valid name near a wrong one, or else lists a few. */
export function suggest(wrong: string, valid: readonly string[]): string {
  const near = nearest(wrong, valid);
  if (near !== undefined) return ` Did you mean "${near}"?`;
  return valid.length && valid.length <= MAX_LISTED ? ` Choose from: ${valid.join(', ')}.` : '';
}
