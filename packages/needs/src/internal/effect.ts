import { Registries, type ServiceResolver } from '@applejack/core';
import { ItemEffects, defineItemEffect } from '@applejack/items';
import { z } from 'zod';
import { Needs } from '../services.ts';
import type { Settings } from './settings.ts';

export function addRestoreEffect(services: ServiceResolver, { kinds }: Settings): void {
  const needs = services.getRequiredService(Needs);
  const effect = defineItemEffect({
    name: 'needs.restore',
    parameters: z.object({ need: z.enum(Object.keys(kinds)), amount: z.number().positive() }),
    apply({ characterId, parameters: { need, amount } }) {
      needs.restore(characterId, need, amount);
    },
  });
  services.getRequiredService(Registries).open(ItemEffects).add(effect);
}
