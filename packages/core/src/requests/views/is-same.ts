import { isList, isPlainObject } from '../../values/json.ts';

const MAX_DEPTH = 16;

/** Plain data is compared part by part. The very same object counts only if frozen, since it may have been changed in place. */
export function isSame(a: unknown, b: unknown, depth = 0): boolean {
  if (a === b) return typeof a !== 'object' || Object.isFrozen(a);
  if (depth === MAX_DEPTH) return false;
  if (isList(a)) {
    if (!isList(b) || a.length !== b.length) return false;
    for (let index = 0; index < a.length; index++)
      if (!isSame(a[index], b[index], depth + 1)) return false;
    return true;
  }
  if (!isPlainObject(a) || !isPlainObject(b)) return false;
  for (const key in b) if (!(key in a)) return false;
  for (const key in a) if (!(key in b) || !isSame(a[key], b[key], depth + 1)) return false;
  return true;
}
