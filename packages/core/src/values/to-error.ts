/** Anything can be thrown, and even turning it into text can throw. */
export function toError(thrown: unknown): Error {
  if (thrown instanceof Error) return thrown;
  try {
    const shown = typeof thrown === 'object' ? JSON.stringify(thrown) : undefined;
    return new Error(`A value that is no Error was thrown: ${shown ?? String(thrown)}`);
  } catch {
    return new Error('A value that is no Error was thrown.');
  }
}
