import { ConditionChanged, CharacterLeft } from '@applejack/characters';
import { Refusal } from '@applejack/core';
import { ItemEquipped, carriedId } from '@applejack/inventory';
import { HAND } from '@applejack/items';
import { Aims } from '@applejack/world';
import { Attack, RaiseFists, WeaponKind, type Weapon } from './contract.ts';
import { createCountdown } from './countdown.ts';
import type { Deps } from './deps.ts';
import * as Say from './messages.ts';

/** Fists that are not used come down, so that a later click on the ground walks. */
const FISTS_UP_SECONDS = 30;

/** What each character has ready. Nobody attacks without first drawing a weapon or raising fists. */
export interface Weapons {
  readyOf(characterId: string): Weapon | undefined;
  /** Keeps raised fists up for longer. */
  keepReady(characterId: string): void;
}

export function createWeapons(deps: Deps): Weapons {
  const { assets, commands, content, equipment, events, inventory, items, passengers, registries } =
    deps;
  const definitions = content.provide(WeaponKind);
  const fists = createCountdown(deps, 'combat.fists');
  const weaponOf = (item?: string): Weapon | undefined =>
    definitions.all().find((weapon) => weapon.item === item);

  function readyOf(characterId: string): Weapon | undefined {
    const held = equipment.in(characterId, HAND);
    return held || fists.isRunning(characterId) ? weaponOf(held?.item) : undefined;
  }

  commands.handle(RaiseFists, ({ actor: { characterId }, input }) => {
    if (!(input.areUp ?? !fists.isRunning(characterId))) {
      fists.stop(characterId);
      return;
    }
    if (!weaponOf()) throw new Refusal(Say.NoFists());
    equipment.unequip(characterId, HAND);
    fists.start(characterId, FISTS_UP_SECONDS);
  });

  function lowerIf(isOver: boolean, characterId: string): void {
    if (isOver) fists.stop(characterId);
  }
  events.subscribe(
    ItemEquipped,
    ({ characterId, slot }) => {
      lowerIf(slot === HAND, characterId);
    },
    { delivery: 'atomic' },
  );
  events.subscribe(ConditionChanged, ({ characterId, isActive }) => {
    lowerIf(isActive, characterId);
  });
  events.subscribe(CharacterLeft, ({ characterId }) => {
    fists.stop(characterId);
  });

  registries.open(Aims).add({
    aim(characterId) {
      const weapon = readyOf(characterId);
      if (!weapon || passengers.carrierOf(characterId) !== undefined) return undefined;
      const { item, ammunition, metres, cooldownSeconds } = weapon;
      const left = ammunition && {
        item: items.nameOf(ammunition),
        count: inventory.countOf(carriedId(characterId), ammunition),
      };
      return {
        label: left ? Say.ShootLabel() : item ? Say.StrikeLabel() : Say.PunchLabel(),
        caption: left ? Say.AmmunitionLeft(left) : undefined,
        icon: item ? items.get(item)?.icon : assets.url('fists.svg'),
        command: Attack,
        metres,
        everyMs: cooldownSeconds * 1000,
      };
    },
    actions(characterId) {
      if (fists.isRunning(characterId))
        return [
          { label: Say.LowerFists(), command: RaiseFists, input: { areUp: false }, order: 0 },
        ];
      const canRaise =
        weaponOf() &&
        !equipment.in(characterId, HAND) &&
        passengers.carrierOf(characterId) === undefined;
      return canRaise
        ? [{ label: Say.RaiseFistsLabel(), command: RaiseFists, input: { areUp: true } }]
        : [];
    },
  });

  return {
    readyOf,
    keepReady(characterId): void {
      if (fists.isRunning(characterId)) fists.start(characterId, FISTS_UP_SECONDS);
    },
  };
}
