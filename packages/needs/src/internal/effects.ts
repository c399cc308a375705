import { Refusal } from '@applejack/core';
import { ItemEffects, defineItemEffect } from '@applejack/items';
import { z } from 'zod';
import { MAX_LEVEL, STAMINA } from '../contract.ts';
import type { Deps } from './deps.ts';
import { NobodyDown, NotHurt, NotNeeded, StaminaLabel, needLabel } from './messages.ts';

const Amount = z.number().positive();
/** A need falls all the time, so it is never quite full. */
const FULL = MAX_LEVEL - 1;

export function addItemEffects(deps: Deps): void {
  const { conditions, health, needs, registries, stamina, world } = deps;
  const { kinds } = deps.settings;
  const effects = registries.open(ItemEffects);

  effects.add(
    defineItemEffect({
      name: 'needs.restore',
      parameters: z.object({ need: z.enum([...Object.keys(kinds), STAMINA]), amount: Amount }),
      whyNot({ characterId, parameters: { need } }) {
        const isStamina = need === STAMINA;
        const value = isStamina ? stamina.get(characterId).value : needs.get(characterId, need);
        const label = isStamina ? StaminaLabel() : needLabel(deps.settings, need);
        return value > FULL ? NotNeeded({ need, label }) : undefined;
      },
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
      whyNot: ({ characterId }) => (health.isFull(characterId) ? NotHurt() : undefined),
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
