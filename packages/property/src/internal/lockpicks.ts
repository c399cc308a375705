import { Refusal, defineContent } from '@applejack/core';
import { Inventory, carriedId } from '@applejack/inventory';
import { ItemEffects, ItemKind, defineItemEffect } from '@applejack/items';
import { TimedActionKinds, defineTimedAction, timedActionKind } from '@applejack/world';
import { z } from 'zod';
import { LOCKPICK_ITEM, LockPicked, LockpickSnapped, PickLock, PickingLock } from '../contract.ts';
import { doorInReach } from './commands.ts';
import type { Deps } from './deps.ts';
import { NoLockpick, NotLocked, Picked, Picking, Snapped } from './messages.ts';

export const Lockpick = defineContent(ItemKind, {
  [LOCKPICK_ITEM]: {
    name: 'Lockpick',
    description: 'Opens a locked door, unless it snaps first.',
    category: 'tool',
    icon: 'lockpick.svg',
    weight: 0.05,
    stackLimit: 10,
    consumable: false,
    effects: [{ effect: PickLock.name }],
  },
});

const Lockpicking = defineTimedAction({
  name: 'property.lockpicking',
  payload: z.object({ doorId: z.string() }),
});

export function hasLockpick(inventory: Inventory, characterId: string): boolean {
  return inventory.countOf(carriedId(characterId), LOCKPICK_ITEM) > 0;
}

export function addLockpicks(deps: Deps): void {
  const {
    commands,
    events,
    inventory,
    notices,
    properties,
    random,
    registries,
    timedActions: actions,
    world,
  } = deps;
  const { lockpick } = deps.settings;

  /** Asked at the start and again at the end, since a pick can be given away meanwhile. */
  function requirePickable(characterId: string, doorId?: string): string {
    const { id } = doorInReach(world, characterId, doorId);
    if (!properties.require(id).isLocked) throw new Refusal(NotLocked());
    if (!hasLockpick(inventory, characterId)) throw new Refusal(NoLockpick());
    return id;
  }

  function start(characterId: string, wantedId?: string): void {
    const doorId = requirePickable(characterId, wantedId);
    events.propose(PickingLock, { characterId, doorId });
    actions.start(characterId, Lockpicking, {
      durationMs: Math.ceil(lockpick.seconds * 1000),
      payload: { doorId },
    });
  }

  function complete(characterId: string, { doorId }: { doorId: string }): void {
    requirePickable(characterId, doorId);
    if (random.float() < lockpick.snapChance) {
      inventory.consume(
        carriedId(characterId),
        { item: LOCKPICK_ITEM, count: 1 },
        LockpickSnapped.name,
      );
      events.publish(LockpickSnapped, { characterId, doorId });
      notices.toast({ characterId }, Snapped(), 'warning');
      return;
    }
    properties.setLocked(doorId, false, { by: characterId, reason: PickLock.name });
    events.publish(LockPicked, { characterId, doorId });
    notices.toast({ characterId }, Picked(), 'success');
  }

  registries
    .open(TimedActionKinds)
    .add(timedActionKind(Lockpicking, { label: () => Picking(), complete }));
  registries.open(ItemEffects).add(
    defineItemEffect({
      name: PickLock.name,
      parameters: z.object({}),
      apply: ({ characterId }) => start(characterId),
    }),
  );
  commands.handle(PickLock, ({ actor, input }) => start(actor.characterId, input.doorId));
}
