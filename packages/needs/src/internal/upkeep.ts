import {
  CharacterDeleted,
  CharacterDowned,
  CharacterEntered,
  CharacterLeft,
  CharacterRespawned,
  CharacterRevived,
  Conditions,
  Health,
  Presence,
} from '@applejack/characters';
import { Clock, EventBus, Log, Refusal, Store, type ServiceResolver } from '@applejack/core';
import { Needs } from '../services.ts';
import type { Gauges } from './gauges.ts';
import type { Settings } from './settings.ts';
import type { StaminaKeeper } from './stamina.ts';

const BEAT_MS = 1000;
const ATOMIC = { delivery: 'atomic' } as const;

/** Says whether a character's needs are running. */
export function createActivity(
  services: ServiceResolver,
  { pausedWhile }: Settings,
): (characterId: string) => boolean {
  const conditions = services.getRequiredService(Conditions);
  const presence = services.getRequiredService(Presence);
  return (characterId) =>
    presence.isOnline(characterId) &&
    !pausedWhile.some((name) => conditions.has(characterId, name));
}

/** Pauses and resumes needs as characters come, go and fall, and hurts those with an empty one. */
export function keepUp(
  services: ServiceResolver,
  gauges: Gauges,
  stamina: StaminaKeeper,
  settings: Settings,
): void {
  const { kinds } = settings;
  const isActive = createActivity(services, settings);
  const events = services.getRequiredService(EventBus);
  const health = services.getRequiredService(Health);
  const log = services.getRequiredService(Log);
  const needs = services.getRequiredService(Needs);
  const presence = services.getRequiredService(Presence);
  const store = services.getRequiredService(Store);

  /** Returns whether the character's needs are running. */
  function follow({ characterId }: { characterId: string }): boolean {
    const isRunning = isActive(characterId);
    stamina.follow(characterId);
    gauges.setRunning(characterId, isRunning);
    return isRunning;
  }

  function beat(characterId: string): void {
    if (!follow({ characterId })) return;
    for (const { need, value } of needs.levelsOf(characterId)) {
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

  for (const event of [CharacterEntered, CharacterLeft, CharacterDowned]) {
    events.subscribe(event, follow, ATOMIC);
  }
  events.subscribe(CharacterRespawned, revive, ATOMIC);
  events.subscribe(CharacterRevived, revive, ATOMIC);
  events.subscribe(
    CharacterDeleted,
    ({ characterId }) => {
      gauges.remove(characterId);
      stamina.remove(characterId);
    },
    ATOMIC,
  );

  // A condition is a question with no event of its own, so it is asked again on each beat.
  services.getRequiredService(Clock).every(BEAT_MS, () => {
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
}
