import { Refusal } from '@applejack/core';
import { TimedActionKinds, defineTimedAction, timedActionKind } from '@applejack/world';
import { z } from 'zod';
import { DoorRammed, RamDoor, RammingDoor } from '../contract.ts';
import { authorise } from './authority.ts';
import type { Deps } from './deps.ts';
import { NotLocked, Ramming } from './messages.ts';
import { millisecondsIn } from './settings.ts';

const Ram = defineTimedAction({ name: 'law.ram', payload: z.object({ doorId: z.string() }) });

export function serveRams(deps: Deps): void {
  const { commands, events, law, properties, registries, timedActions: actions, world } = deps;
  const { ramSeconds } = deps.settings;

  /** Asked at the start and again at the end, since a warrant can lapse meanwhile. */
  function requireRammable(characterId: string, doorId: string): void {
    const { doors, isLocked, ownerId } = properties.require(doorId);
    world.requireReachOf(characterId, world.door(doorId) ?? doors[0]);
    authorise(law, { characterId, power: 'ram', subjectId: ownerId, doorId });
    if (!isLocked) throw new Refusal(NotLocked());
  }

  commands.handle(RamDoor, ({ actor: { characterId: by }, input: { doorId } }) => {
    requireRammable(by, doorId);
    events.propose(RammingDoor, { by, doorId });
    actions.start(by, Ram, { durationMs: millisecondsIn(ramSeconds), payload: { doorId } });
  });

  registries.open(TimedActionKinds).add(
    timedActionKind(Ram, {
      label: () => Ramming(),
      complete(by, { doorId }): void {
        requireRammable(by, doorId);
        properties.setLocked(doorId, false, { by, reason: RamDoor.name });
        events.publish(DoorRammed, { by, doorId });
      },
    }),
  );
}
