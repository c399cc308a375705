import type { Scope } from '../modules/scope.ts';
import { isMethod } from '../services/slot.ts';
import { isPlainObject } from '../values/json.ts';
import { recall } from '../values/recall.ts';

/** Other modules call a plugin's entry, and this keeps its faults and its time attributed to the plugin. */
export function ownedEntry<T>(scope: Scope, registry: string, entry: T): T {
  if (!scope.isPlugin) return entry;
  const what = `An entry of ${registry}`;
  if (isMethod(entry)) return recall(scope.wrap(what, entry));
  if (!isPlainObject(entry)) return entry;
  const methods = Object.entries(entry).flatMap(([key, member]) =>
    isMethod(member)
      ? [[key, { value: scope.wrap(what, member.bind(entry)), enumerable: true }] as const]
      : [],
  );
  if (!methods.length) return entry;
  const members = { ...Object.getOwnPropertyDescriptors(entry), ...Object.fromEntries(methods) };
  return recall(Object.defineProperties({}, members));
}
