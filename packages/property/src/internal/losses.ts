import { CharacterEntered } from '@applejack/characters';
import { Text, defineTable } from '@applejack/core';
import { doorLabel, type Door } from '@applejack/world';
import { z } from 'zod';
import type { Deps } from './deps.ts';
import { Lost } from './messages.ts';

/** By character: the doors that it lost while it was away. */
export const UntoldLosses = defineTable({
  name: 'property.untold-losses',
  row: z.object({ id: z.string(), doors: z.array(Text) }),
});

export function tellOfLoss(
  { notices, presence, store }: Deps,
  characterId: string,
  door: Door,
): void {
  const untold = store.open(UntoldLosses);
  if (presence.isOnline(characterId))
    notices.toast({ characterId }, Lost({ door: doorLabel(door) }), 'warning');
  else
    untold.put({
      id: characterId,
      doors: [...(untold.get(characterId)?.doors ?? []), doorLabel(door)],
    });
}

export function tellOnReturn({ events, notices, store }: Deps): void {
  const untold = store.open(UntoldLosses);
  events.subscribe(CharacterEntered, ({ characterId }) => {
    for (const door of untold.get(characterId)?.doors ?? [])
      notices.toast({ characterId }, Lost({ door }), 'warning');
    untold.delete(characterId);
  });
}
