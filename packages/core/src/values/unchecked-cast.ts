/**
 * Gives a value back the type of the contract that it was filed under.
 *
 * Contracts are keyed by name so that they survive a reload, and the type checker cannot follow a
 * type through a map keyed by strings. This is the one place where the kernel vouches for that link:
 * call it only on a value that the contract's schema accepted, or that came in under its name.
 */
export function uncheckedCast<T>(filed: unknown): T;
export function uncheckedCast(filed: unknown): unknown {
  return filed;
}
