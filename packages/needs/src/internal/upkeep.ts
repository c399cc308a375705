import {
  CharacterDowned,
  CharacterEntered,
  CharacterRespawned,
  CharacterRevived,
  defineLuggage,
  type CharacterData,
} from '@applejack/characters';
import { Refusal } from '@applejack/core';
import { z } from 'zod';
import { MAX_LEVEL } from '../contract.ts';
import type { Deps } from './deps.ts';
import type { Gauges } from './gauges.ts';
import type { StaminaTracker } from './stamina.ts';
import { createWarnings } from './warnings.ts';

const BEAT_MS = 1000;
const ATOMIC = { delivery: 'atomic' } as const;

/** Says whether a character's needs are running. */
export function createActivity(deps: Deps): (characterId: string) => boolean {
  const { conditions, presence } = deps;
  const { pausedWhile } = deps.settings;
  return (characterId) =>
    presence.isOnline(characterId) &&
    !pausedWhile.some((name) => conditions.has(characterId, name));
}

/** Pauses and resumes needs as characters come, go and fall, and hurts those with an empty one. */
export function runNeeds(deps: Deps, gauges: Gauges, stamina: StaminaTracker): CharacterData {
  const { clock, events, health, log, needs, presence, settings, store } = deps;
  const { kinds } = settings;
  const isActive = createActivity(deps);
  const warnings = createWarnings(deps);

  /** Returns whether the character's needs are running. */
  function follow({ characterId }: { characterId: string }): boolean {
    const isRunning = isActive(characterId);
    stamina.follow(characterId);
    gauges.setRunning(characterId, isRunning);
    return isRunning;
  }

  function beat(characterId: string): void {
    if (!follow({ characterId })) return;
    const levels = needs.levelsOf(characterId);
    warnings.check(characterId, levels);
    for (const { need, value } of levels) {
      const damage = value === 0 && kinds[need]?.damagePerSecond;
      if (damage) health.damage(characterId, damage, `needs.${need}`);
    }
  }

  function revive({ characterId }: { characterId: string }): void {
    for (const { need, value } of gauges.read(characterId)) {
      const least = kinds[need]?.leastAfterRespawn ?? 0;
      if (value < least) gauges.set(characterId, need, least);
    }
    follow({ characterId });
  }

  for (const event of [CharacterEntered, CharacterDowned]) {
    events.subscribe(event, follow, ATOMIC);
  }
  events.subscribe(CharacterRespawned, revive, ATOMIC);
  events.subscribe(CharacterRevived, revive, ATOMIC);

  // A condition is a question with no event of its own, so it is asked again on each beat.
  clock.every(BEAT_MS, () => {
    for (const characterId of presence.onlineIds()) {
      try {
        store.transact('needs.beat', () => {
          beat(characterId);
        });
      } catch (error) {
        if (error instanceof Refusal) continue;
        log.error('The needs of one character could not be kept up.', { characterId, error });
      }
    }
  });

  return {
    owner: 'needs',
    characterIds: () => [...gauges.characterIds(), ...stamina.characterIds()],
    left(characterId): void {
      follow({ characterId });
      warnings.forget(characterId);
    },
    luggage: defineLuggage({
      schema: z.array(z.object({ need: z.string(), value: z.number().min(0).max(MAX_LEVEL) })),
      pack: (characterId) => gauges.read(characterId).map(({ need, value }) => ({ need, value })),
      unpack(characterId, levels) {
        for (const { need, value } of levels) gauges.set(characterId, need, value);
        const unknown = levels.filter(({ need }) => !Object.hasOwn(kinds, need));
        return unknown.length ? unknown : undefined;
      },
    }),
    deleted(characterId): void {
      gauges.remove(characterId);
      stamina.remove(characterId);
    },
  };
}
