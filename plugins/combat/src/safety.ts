import { CharacterDamaged, CharacterRespawned, DamagingCharacter } from '@applejack/characters';
import type { Phrase } from '@applejack/core';
import { createCountdown, type Countdown } from './countdown.ts';
import type { Deps } from './deps.ts';
import * as Say from './messages.ts';

/** The kind of zone in which nobody starts a fight. */
const SAFE_ZONE = 'safe';

/** Who may be harmed, and where. */
export interface Safety {
  /** Runs for one who has just attacked or robbed, whom no safe zone protects. */
  readonly hostility: Countdown;
  /** Runs for one who has just respawned. */
  readonly protection: Countdown;
  isInSafeZone(characterId: string): boolean;
  whyNotHarm(victimId: string, by: string): Phrase | undefined;
  noteHarm(by: string): void;
}

/** It guards all damage that has an attacker, whichever plugin or engine deals it. */
export function createSafety(deps: Deps): Safety {
  const { conditions, events, settings, world } = deps;
  const hostility = createCountdown(deps, 'combat.hostility');
  const protection = createCountdown(deps, 'combat.protection');
  const isInSafeZone = (characterId: string): boolean =>
    world.zonesAt(characterId, SAFE_ZONE).length > 0;

  function whyNotHarm(victimId: string, by: string): Phrase | undefined {
    if (settings.protectedWhile.some((name) => conditions.has(victimId, name)))
      return Say.InCustody();
    if (protection.isRunning(victimId)) return Say.JustRespawned();
    if (hostility.isRunning(victimId)) return undefined;
    if (isInSafeZone(by)) return Say.FromSafeZone();
    return isInSafeZone(victimId) ? Say.IntoSafeZone() : undefined;
  }

  function noteHarm(by: string): void {
    protection.stop(by);
    hostility.start(by, settings.hostileSeconds);
  }

  events.subscribe(DamagingCharacter, ({ characterId, by, cancel }) => {
    const reason = by !== null && by !== characterId && whyNotHarm(characterId, by);
    if (reason) cancel(reason);
  });
  const atomic = { delivery: 'atomic' } as const;
  events.subscribe(
    CharacterDamaged,
    ({ characterId, by }) => {
      if (by !== null && by !== characterId) noteHarm(by);
    },
    atomic,
  );
  events.subscribe(
    CharacterRespawned,
    ({ characterId }) => {
      hostility.stop(characterId);
      protection.start(characterId, settings.protectionSeconds);
    },
    atomic,
  );

  return { hostility, protection, isInSafeZone, whyNotHarm, noteHarm };
}
