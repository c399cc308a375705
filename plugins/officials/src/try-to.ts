import { Refusal, type Store } from '@applejack/core';

/** Makes a change unless the game refuses it, and says whether it did. A timer's other work then goes on. */
export function tryTo(store: Store, change: () => void): boolean {
  try {
    store.transact('officials.try', change);
    return true;
  } catch (error) {
    if (error instanceof Refusal && !error.isTemporary) return false;
    throw error;
  }
}
