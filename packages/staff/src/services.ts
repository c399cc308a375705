import { defineService } from '@applejack/core';

/** Keeps a count for each character. */
export interface Staff {
  countOf(characterId: string): number;
  add(characterId: string): void;
}
export const Staff = defineService<Staff>('Staff');
