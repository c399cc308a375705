/**
 * A cast that nothing checks, and the only one in the kernel.
 *
 * Definitions are stored by name so that they survive a reload, and the type checker cannot follow a
 * type through a map keyed by strings. Use it only on a value that the definition's schema accepted,
 * or that was stored under the definition's name.
 */
export function uncheckedCast<T>(value: unknown): T;
export function uncheckedCast(value: unknown): unknown {
  return value;
}
