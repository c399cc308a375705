import { CharacterDowned, LookLayers } from '@applejack/characters';
import { Refusal } from '@applejack/core';
import { carriedId } from '@applejack/inventory';
import { Attack, Attacked, Attacking, type Weapon } from './contract.ts';
import { createCountdown } from './countdown.ts';
import type { Deps } from './deps.ts';
import * as Say from './messages.ts';
import type { Safety } from './safety.ts';
import { endOfMiss, findTarget } from './targeting.ts';
import type { Weapons } from './weapons.ts';

/** A press may arrive this early. The next is then due that much later, so the rate stays the same. */
const JITTER_MS = 150;
/** Sounds are at half their volume past this. */
const NEAR_METRES = 12;
/** Over an emote, and under a condition. */
const STRIKING_LAYER = 350;

/** Shows an attack to all who could see it, and plays it to all who could hear it. */
function present(
  deps: Deps,
  attackerId: string,
  weapon: Weapon,
  heading: number,
  hit?: { characterId: string; label: string },
): void {
  const { notices, world } = deps;
  const from = world.positionOf(attackerId);
  const to = hit
    ? world.positionOf(hit.characterId)
    : endOfMiss(deps, from, weapon.metres, heading);
  const within = (metres: number): readonly string[] => world.charactersNear(attackerId, metres);
  const colour = weapon.ammunition ? '#ffe27a' : '#ffffff';
  deps.sight.showStreak({ from, to, colour, hit });

  if (hit)
    notices.sound(
      { characterIds: [...new Set([attackerId, ...world.charactersNear(to, NEAR_METRES)])] },
      'hit.ogg',
    );
  if (!weapon.sound) return;
  const near = new Set(within(Math.min(NEAR_METRES, weapon.heardMetres)));
  notices.sound({ characterIds: [...near] }, weapon.sound, 0.8);
  notices.sound(
    { characterIds: within(weapon.heardMetres).filter((id) => !near.has(id)) },
    weapon.sound,
    0.4,
  );
}

export function serveAttacks(deps: Deps, weapons: Weapons, safety: Safety): void {
  const { characters, clock, commands, events, health, inventory, items, jobs, notices } = deps;
  const { passengers, registries, timedActions, world } = deps;
  const cooldown = createCountdown(deps, 'combat.cooldown');

  function requireWeapon(characterId: string): Weapon {
    const weapon = weapons.readyOf(characterId);
    if (!weapon) throw new Refusal(Say.Unarmed());
    if (passengers.carrierOf(characterId) !== undefined) throw new Refusal(Say.Carried());
    if (weapon.jobs && !weapon.jobs.some((job) => jobs.isOnDuty(characterId, job)))
      throw new Refusal(Say.DutyWeapon());
    const { ammunition } = weapon;
    if (ammunition && !inventory.countOf(carriedId(characterId), ammunition))
      throw new Refusal(Say.NoAmmunition({ item: items.nameOf(ammunition) }));
    return weapon;
  }

  function strike(
    characterId: string,
    weapon: Weapon,
    by: string,
  ): { characterId: string; label: string } {
    const before = health.get(characterId);
    health.damage(characterId, weapon.damage, weapon.id, by);
    return { characterId, label: `-${Math.round(before - health.get(characterId))}` };
  }

  commands.handle(Attack, ({ actor: { characterId }, input: { heading } }) => {
    const weapon = requireWeapon(characterId);
    const earlyMs = Math.max(0, (cooldown.endsAtMs(characterId) ?? 0) - clock.now());
    if (earlyMs > JITTER_MS) throw new Refusal(Say.TooSoon());
    const targetId = findTarget(deps, characterId, weapon, heading) ?? null;
    if (
      targetId === null &&
      safety.isInSafeZone(characterId) &&
      !safety.hostility.isRunning(characterId)
    )
      throw new Refusal(Say.FromSafeZone());
    const blow = { characterId, weapon: weapon.id, targetId };
    events.propose(Attacking, blow);

    const hit = targetId === null ? undefined : strike(targetId, weapon, characterId);
    if (weapon.ammunition)
      inventory.consume(carriedId(characterId), { item: weapon.ammunition, count: 1 }, Attack.name);
    if (timedActions.current(characterId)?.kind.startsWith('combat.'))
      timedActions.interrupt(characterId, Attack.name);
    cooldown.start(characterId, weapon.cooldownSeconds + earlyMs / 1000);
    weapons.keepReady(characterId);
    safety.protection.stop(characterId);
    world.turn(characterId, heading);
    events.publish(Attacked, blow);
    present(deps, characterId, weapon, heading, hit);
    return { targetId };
  });

  events.subscribe(CharacterDowned, ({ characterId, by }) => {
    const [victim, attacker] = [
      characters.get(characterId),
      by === null ? undefined : characters.get(by),
    ];
    if (!victim || !attacker) return;
    notices.toast({ characterId }, Say.DownedBy({ name: attacker.name }), 'warning');
    notices.toast({ characterId: attacker.id }, Say.IsDown({ name: victim.name }));
  });

  registries.open(LookLayers).add({
    order: STRIKING_LAYER,
    of: (characterId) => (cooldown.isRunning(characterId) ? { pose: 'striking' } : undefined),
  });
}
