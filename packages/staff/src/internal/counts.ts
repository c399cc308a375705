import type { CharacterData } from '@applejack/characters';
import { defineTable } from '@applejack/core';
import { z } from 'zod';
import { Added } from '../contract.ts';
import type { Staff } from '../services.ts';
import type { Deps } from './deps.ts';

/** By character. */
const Counts = defineTable({
  name: 'staff.counts',
  row: z.object({ id: z.string(), count: z.int() }),
});

export function createStaff({ events, store }: Deps): Staff {
  const counts = store.open(Counts);
  const countOf = (characterId: string): number => counts.get(characterId)?.count ?? 0;

  return {
    countOf,
    add(characterId): void {
      store.transact(Added.name, () => {
        counts.put({ id: characterId, count: countOf(characterId) + 1 });
        events.publish(Added, { characterId });
      });
    },
  };
}

export function characterData({ store }: Deps): CharacterData {
  const counts = store.open(Counts);
  return {
    owner: 'staff',
    characterIds: () => counts.all().map(({ id }) => id),
    deleted: (characterId) => counts.delete(characterId),
  };
}
