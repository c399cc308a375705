import type { Operation } from 'fast-json-patch';

/** How far ahead an item is looked for, to tell that others were put in or taken out before it. */
const LOOKAHEAD = 12;

type Fields = Readonly<Record<string, unknown>>;

const isList = (value: unknown): value is readonly unknown[] => Array.isArray(value);
const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !isList(value);

const pathTo = (path: string, key: string): string =>
  `${path}/${key.includes('~') || key.includes('/') ? key.replaceAll('~', '~0').replaceAll('/', '~1') : key}`;

function isAhead(list: readonly unknown[], index: number, item: unknown): boolean {
  const end = Math.min(list.length, index + LOOKAHEAD);
  for (let at = index + 1; at < end; at++) if (list[at] === item) return true;
  return false;
}

function compareLists(
  last: readonly unknown[],
  next: readonly unknown[],
  path: string,
  patch: Operation[],
): void {
  let [from, to] = [0, 0];
  while (from < last.length || to < next.length) {
    const [was, is] = [last[from], next[to]];
    if (was === is) {
      from++;
      to++;
      continue;
    }
    const hasGone = to === next.length || isAhead(last, from, is);
    const isNew = from === last.length || isAhead(next, to, was);
    if (hasGone === isNew) compare(was, is, `${path}/${to}`, patch);
    else if (hasGone) patch.push({ op: 'remove', path: `${path}/${to}` });
    else patch.push({ op: 'add', path: `${path}/${to}`, value: is });
    if (hasGone || !isNew) from++;
    if (isNew || !hasGone) to++;
  }
}

function compareFields(last: Fields, next: Fields, path: string, patch: Operation[]): void {
  for (const key in last) {
    if (!Object.hasOwn(next, key)) patch.push({ op: 'remove', path: pathTo(path, key) });
    else if (last[key] !== next[key]) compare(last[key], next[key], pathTo(path, key), patch);
  }
  for (const key in next)
    if (!Object.hasOwn(last, key))
      patch.push({ op: 'add', path: pathTo(path, key), value: next[key] });
}

function compare(last: unknown, next: unknown, path: string, patch: Operation[]): void {
  if (isList(last) && isList(next)) compareLists(last, next, path, patch);
  else if (isFields(last) && isFields(next)) compareFields(last, next, path, patch);
  else if (last !== next) patch.push({ op: 'replace', path, value: next });
}

/**
 * The JSON Patch between two JSON values. It skips the parts that they share, and follows those through a list, so
 * that one arrival is one operation. A general library compares lists by index, and would rewrite all that follows.
 */
export function patchBetween(last: unknown, next: unknown): Operation[] {
  const patch: Operation[] = [];
  compare(last, next, '', patch);
  return patch;
}
