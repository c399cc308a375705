import { isRecord } from '../values/json.ts';
import { uncheckedCast } from '../values/unchecked-cast.ts';
import type { Scope } from './scope.ts';
import { isMethod } from './services/slot.ts';

/** Other modules call a plugin's entry, and this keeps its faults and its time attributed to the plugin. */
export function ownedEntry<T>(scope: Scope, what: string, entry: T): T {
  if (!scope.isPlugin) return entry;
  if (isMethod(entry)) return uncheckedCast(scope.wrap(what, entry, 'hook'));
  if (!isRecord(entry)) return entry;

  // The entry itself stays `this`, so that a class's private fields work.
  const copy: object = uncheckedCast(Object.create(Reflect.getPrototypeOf(entry)));
  let hasMethods = false;
  let level: object | null = entry;
  for (; level && level !== Object.prototype; level = Reflect.getPrototypeOf(level)) {
    for (const key of Object.getOwnPropertyNames(level)) {
      if (key === 'constructor' || Object.hasOwn(copy, key)) continue;
      const found = Object.getOwnPropertyDescriptor(level, key);
      const member: unknown = found?.value;
      hasMethods ||= isMethod(member);
      Object.defineProperty(copy, key, {
        enumerable: found?.enumerable,
        ...(isMethod(member)
          ? { value: scope.wrap(what, member.bind(entry), 'hook') }
          : {
              get: (): unknown => entry[key],
              set: (value: unknown): boolean => Reflect.set(entry, key, value),
            }),
      });
    }
  }
  return hasMethods ? uncheckedCast(copy) : entry;
}
