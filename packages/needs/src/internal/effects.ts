import { Conditions, Health } from '@applejack/characters';
import { Refusal, Registries, type ServiceResolver } from '@applejack/core';
import { ItemEffects, defineItemEffect } from '@applejack/items';
import { World } from '@applejack/world';
import { z } from 'zod';
import { STAMINA } from '../contract.ts';
import { Needs, Stamina } from '../services.ts';
import { NobodyDown } from './messages.ts';
import type { Settings } from './settings.ts';

const Amount = z.number().positive();

export function addItemEffects(services: ServiceResolver, { kinds }: Settings): void {
  const conditions = services.getRequiredService(Conditions);
  const effects = services.getRequiredService(Registries).open(ItemEffects);
  const health = services.getRequiredService(Health);
  const needs = services.getRequiredService(Needs);
  const stamina = services.getRequiredService(Stamina);
  const world = services.getRequiredService(World);

  effects.add(
    defineItemEffect({
      name: 'needs.restore',
      parameters: z.object({ need: z.enum([...Object.keys(kinds), STAMINA]), amount: Amount }),
      apply({ characterId, parameters: { need, amount } }) {
        if (need === STAMINA) stamina.restore(characterId, amount);
        else needs.restore(characterId, need, amount);
      },
    }),
  );

  effects.add(
    defineItemEffect({
      name: 'needs.heal',
      parameters: z.object({ amount: Amount }),
      apply({ characterId, parameters: { amount } }) {
        health.heal(characterId, amount, 'needs.heal');
      },
    }),
  );

  effects.add(
    defineItemEffect({
      name: 'needs.revive',
      parameters: z.object({ amount: Amount }),
      apply({ characterId, parameters: { amount } }) {
        const patientId = world
          .charactersInReach(characterId)
          .find((id) => conditions.has(id, 'downed'));
        if (patientId === undefined) throw new Refusal(NobodyDown());
        health.revive(patientId, amount, 'needs.revive');
      },
    }),
  );
}
