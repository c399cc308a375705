import {
  CharacterCreated,
  CharacterDeleted,
  CharacterEntered,
  CharacterLeft,
  CharacterRespawned,
  Characters,
  Conditions,
} from '@applejack/characters';
import {
  CommandGates,
  EventBus,
  Random,
  Refusal,
  Registries,
  Store,
  type ServiceResolver,
} from '@applejack/core';
import { Steer, Walk } from '../contract.ts';
import { SpeedLimits, World } from '../services.ts';
import { MAX_BODIES } from './crowd.ts';
import { Full } from './messages.ts';
import type { Simulation } from './simulation.ts';
import type { Point } from './terrain.ts';

const ATOMIC = { delivery: 'atomic' } as const;

/** Keeps positions and the crowd in step with what happens to characters. */
export function followCharacters(services: ServiceResolver, simulation: Simulation): void {
  const { atlas, crowd, motion, neighbours, positions, ticker } = simulation;
  const characters = services.getRequiredService(Characters);
  const conditions = services.getRequiredService(Conditions);
  const events = services.getRequiredService(EventBus);
  const random = services.getRequiredService(Random);
  const registries = services.getRequiredService(Registries);
  const store = services.getRequiredService(Store);
  const world = services.getRequiredService(World);

  const anySpawn = (): Point => random.pick(atlas.current().spawns);

  function enter({ characterId }: { characterId: string }): void {
    if (crowd.size >= MAX_BODIES) throw new Refusal(Full());
    const { name } = characters.require(characterId);
    positions.save(characterId);
    store.afterCommit(() => {
      crowd.add(characterId, name, positions.of(characterId), positions.jumpsOf(characterId));
      ticker.wake();
    });
  }

  function leave({ characterId }: { characterId: string }): void {
    positions.save(characterId);
    store.afterCommit(() => {
      const body = crowd.get(characterId);
      if (!body) return;
      motion.forget(body);
      neighbours.forget(body);
      crowd.remove(body);
      ticker.wake();
    });
  }

  events.subscribe(CharacterEntered, enter, ATOMIC);
  events.subscribe(CharacterLeft, leave, ATOMIC);
  events.subscribe(
    CharacterCreated,
    ({ characterId }) => {
      positions.jump(characterId, anySpawn());
    },
    ATOMIC,
  );
  events.subscribe(
    CharacterRespawned,
    ({ characterId }) => {
      world.teleport(characterId, anySpawn());
    },
    ATOMIC,
  );
  events.subscribe(
    CharacterDeleted,
    ({ characterId }) => {
      positions.forget(characterId);
    },
    ATOMIC,
  );

  registries.open(SpeedLimits).add((id) => (conditions.has(id, 'downed') ? 0 : undefined));

  // What a character did somewhere is never on disk without the fact that it was there.
  registries.open(CommandGates).add(({ characterId }, { name }) => {
    if (characterId === undefined || name === Steer.name || name === Walk.name) return;
    if (crowd.get(characterId)) positions.save(characterId);
  });
}
