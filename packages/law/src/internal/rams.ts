import { Commands, EventBus, Refusal, Registries, type ServiceResolver } from '@applejack/core';
import { Properties } from '@applejack/property';
import {
  TimedActionKinds,
  TimedActions,
  World,
  defineTimedAction,
  timedActionKind,
} from '@applejack/world';
import { z } from 'zod';
import { DoorRammed, RamDoor, RammingDoor } from '../contract.ts';
import { Law } from '../services.ts';
import { authorise } from './authority.ts';
import { NotLocked, Ramming } from './messages.ts';
import { millisecondsIn, type Settings } from './settings.ts';

const Ram = defineTimedAction({ name: 'law.ram', payload: z.object({ doorId: z.string() }) });

export function serveRams(services: ServiceResolver, { ramSeconds }: Settings): void {
  const actions = services.getRequiredService(TimedActions);
  const events = services.getRequiredService(EventBus);
  const law = services.getRequiredService(Law);
  const properties = services.getRequiredService(Properties);
  const world = services.getRequiredService(World);

  /** Asked at the start and again at the end, since a warrant can lapse meanwhile. */
  function requireRammable(characterId: string, doorId: string): void {
    const { doors, isLocked, ownerId } = properties.require(doorId);
    world.requireReachOf(characterId, world.door(doorId) ?? doors[0]);
    authorise(law, { characterId, power: 'ram', subjectId: ownerId, doorId });
    if (!isLocked) throw new Refusal(NotLocked());
  }

  services
    .getRequiredService(Commands)
    .handle(RamDoor, ({ actor: { characterId: by }, input: { doorId } }) => {
      requireRammable(by, doorId);
      events.propose(RammingDoor, { by, doorId });
      actions.start(by, Ram, { durationMs: millisecondsIn(ramSeconds), payload: { doorId } });
    });

  services
    .getRequiredService(Registries)
    .open(TimedActionKinds)
    .add(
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
