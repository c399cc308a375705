import { Refusal, defineTable, defineTimer } from '@applejack/core';
import { z } from 'zod';
import {
  CharacterDamaged,
  CharacterDeleted,
  CharacterDowned,
  CharacterHealed,
  CharacterRespawned,
  CharacterRevived,
  DamagingCharacter,
} from '../contract.ts';
import { ConditionSources, type DamageRequest, type Health } from '../services.ts';
import type { Deps } from './deps.ts';
import { Downed, DownedLabel, InvalidAmount, NotDowned } from './messages.ts';

/** A character at full health has no row. */
export const Injuries = defineTable({
  name: 'characters.injuries',
  row: z.object({ id: z.string(), health: z.number().min(0) }),
});

export const Respawn = defineTimer({
  name: 'characters.respawn',
  payload: z.object({ characterId: z.string() }),
});

function checkAmount(amount: number): void {
  if (!Number.isFinite(amount) || amount <= 0) throw new Refusal(InvalidAmount());
}

export function createHealth(deps: Deps): Health {
  const { characters, clock, damagePolicy, events, registries, respawnPolicy, settings, store } =
    deps;
  const { maxHealth } = settings;
  const injuries = store.open(Injuries);

  function get(characterId: string): number {
    characters.require(characterId);
    return Math.min(injuries.get(characterId)?.health ?? maxHealth, maxHealth);
  }

  const sources = registries.open(ConditionSources);
  sources.add({
    name: 'downed',
    label: DownedLabel(),
    message: Downed(),
    appliesTo: (characterId) => injuries.get(characterId)?.health === 0,
  });

  function getUp(characterId: string, health: number): void {
    if (health >= maxHealth) injuries.delete(characterId);
    else injuries.put({ id: characterId, health });
  }

  function isAllowed(damage: DamageRequest): boolean {
    try {
      events.propose(DamagingCharacter, damage);
      return true;
    } catch (error) {
      const isCancelled = error instanceof Refusal && error.code === 'core.cancelled';
      if (isCancelled && damage.by === null) return false;
      throw error;
    }
  }

  clock.handle(Respawn, ({ characterId }) => {
    getUp(characterId, respawnPolicy.healthOf({ characterId }));
    events.publish(CharacterRespawned, { characterId });
  });

  events.subscribe(
    CharacterDeleted,
    ({ characterId }) => {
      injuries.delete(characterId);
      clock.cancel(Respawn, characterId);
    },
    { delivery: 'atomic' },
  );

  return {
    get,
    isFull: (characterId) => get(characterId) === maxHealth,

    damage(characterId, dealt, reason, attackerId): void {
      checkAmount(dealt);
      const by = attackerId === undefined ? null : characters.require(attackerId).id;
      const before = get(characterId);
      if (before === 0) return;
      store.transact('characters.damage', () => {
        const amount = damagePolicy.amountOf({ characterId, amount: dealt, reason, by });
        if (amount === 0 || !isAllowed({ characterId, amount, reason, by })) return;
        const lost = Math.min(amount, before);
        const { health } = injuries.put({ id: characterId, health: before - lost });
        events.publish(CharacterDamaged, { characterId, amount: lost, reason, by });
        if (health > 0) return;
        const afterMs = respawnPolicy.secondsOf({ characterId, reason }) * 1000;
        clock.schedule(Respawn, { key: characterId, afterMs, payload: { characterId } });
        events.publish(CharacterDowned, { characterId, by });
      });
    },

    revive(characterId, amount, reason): void {
      checkAmount(amount);
      if (get(characterId) > 0) throw new Refusal(NotDowned());
      store.transact('characters.revive', () => {
        clock.cancel(Respawn, characterId);
        getUp(characterId, amount);
        events.publish(CharacterRevived, { characterId, amount: get(characterId), reason });
      });
    },

    heal(characterId, amount, reason): void {
      checkAmount(amount);
      const before = get(characterId);
      if (before === 0 || before === maxHealth) return;
      store.transact('characters.heal', () => {
        const missing = maxHealth - before;
        if (amount >= missing) injuries.delete(characterId);
        else injuries.put({ id: characterId, health: before + amount });
        events.publish(CharacterHealed, { characterId, amount: Math.min(amount, missing), reason });
      });
    },
  };
}
