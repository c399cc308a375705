import { asset } from '@applejack/core';
import { ItemEffects, defineItemEffect } from '@applejack/items';
import { z } from 'zod';
import type { Deps } from './deps.ts';

/** Adds the effect that plays a sound to an item's user, and to those within `metres`. */
export function addSoundEffect({ notices, registries, world }: Deps): void {
  registries.open(ItemEffects).add(
    defineItemEffect({
      name: 'inventory.play-sound',
      isCosmetic: true,
      parameters: z.object({
        sound: asset('sound'),
        metres: z.number().min(0).max(1000).default(10),
        volume: z.number().min(0).max(1).default(1),
      }),
      apply({ characterId, parameters: { sound, metres, volume } }) {
        const near = metres ? world.charactersNear(characterId, metres) : [];
        notices.sound({ characterIds: [characterId, ...near] }, sound, volume);
      },
    }),
  );
}
