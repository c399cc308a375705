import { SpeechCommands } from '@applejack/characters';
import { Refusal } from '@applejack/core';
import { World, type Door } from '@applejack/world';
import {
  BuyDoor,
  Evict,
  LockDoor,
  SellDoor,
  ShareDoor,
  UnlockDoor,
  UnshareDoor,
  type Keyholder,
} from '../contract.ts';
import { Properties } from '../services.ts';
import type { Deps } from './deps.ts';
import { NoDoorInReach, NoKey, NotOwner, UnknownDoor } from './messages.ts';
import { isInside } from './stashes.ts';

/** The door of this id, or else the nearest. Either must be within reach. */
export function doorInReach(world: World, characterId: string, doorId?: string): Door {
  const door = doorId === undefined ? world.doorsInReach(characterId)[0] : world.door(doorId);
  if (!door) throw new Refusal(doorId === undefined ? NoDoorInReach() : UnknownDoor({ doorId }));
  world.requireReachOf(characterId, door);
  return door;
}

/** Every door but a cell's has a latch on the inside, so that nobody can be shut in. */
export function mayUnlock(
  world: World,
  properties: Properties,
  characterId: string,
  doorId: string,
): boolean {
  const property = properties.require(doorId);
  return (
    properties.hasAccess(characterId, doorId) ||
    (!property.isCell &&
      (isInside(world, characterId, property) || world.isBehind(characterId, doorId)))
  );
}

function keyholderIn({
  to,
  job,
  group = '',
}: Partial<Record<'to' | 'job' | 'group', string>>): Keyholder {
  if (to !== undefined) return { kind: 'character', id: to };
  return job === undefined ? { kind: 'group', id: group } : { kind: 'job', id: job };
}

export function serveDoors({ commands, properties, registries, world }: Deps): void {
  function requireOwner(characterId: string, doorId: string): void {
    if (properties.require(doorId).ownerId !== characterId) throw new Refusal(NotOwner());
  }

  commands.handle(BuyDoor, ({ actor: { characterId }, input }) => {
    properties.buy(characterId, doorInReach(world, characterId, input.doorId).id);
  });

  commands.handle(SellDoor, ({ actor: { characterId }, input }) => {
    const { id } = doorInReach(world, characterId, input.doorId);
    requireOwner(characterId, id);
    properties.sell(id);
  });

  commands.handle(LockDoor, ({ actor: { characterId }, input }) => {
    const { id } = doorInReach(world, characterId, input.doorId);
    if (!properties.hasAccess(characterId, id)) throw new Refusal(NoKey());
    properties.setLocked(id, true, { by: characterId, reason: LockDoor.name });
  });

  commands.handle(UnlockDoor, ({ actor: { characterId }, input }) => {
    const { id } = doorInReach(world, characterId, input.doorId);
    if (!mayUnlock(world, properties, characterId, id)) throw new Refusal(NoKey());
    properties.setLocked(id, false, { by: characterId, reason: UnlockDoor.name });
  });

  registries.open(SpeechCommands).add(ShareDoor);

  for (const command of [ShareDoor, UnshareDoor]) {
    commands.handle(command, ({ actor: { characterId }, input }) => {
      const doorId = input.doorId ?? doorInReach(world, characterId).id;
      requireOwner(characterId, doorId);
      properties.setAccess(doorId, keyholderIn(input), command === ShareDoor);
    });
  }

  commands.handle(Evict, ({ input }) => {
    properties.evict(input.doorId, Evict.name);
  });
}
