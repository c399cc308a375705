import { Refusal } from '@applejack/core';
import { CharacterTeleported } from '../contract.ts';
import { SpawnRules, type World } from '../services.ts';
import type { Deps } from './deps.ts';
import type { Door } from './space/features.ts';
import { Blocked, NotThere, OutOfReach, ThingOutOfReach, placeLabel } from './messages.ts';
import { gapBetween } from './space/reach.ts';
import type { Simulation } from './simulation.ts';
import { isOpen, type Point } from './space/terrain.ts';
import { zonesAround } from './movement/zones.ts';

/** Parts a character from its carrier, its passengers and the things that move with it. */
export function unload({ passengers, things }: Simulation, characterId: string): void {
  for (const id of [characterId, ...passengers.of(characterId)]) passengers.setDown(id);
  things.dropAll(characterId);
}

function ofKind<T extends { readonly kind: string }>(all: readonly T[], kind?: string): T[] {
  return all.filter((each) => kind === undefined || each.kind === kind);
}

export function createWorld(deps: Deps, simulation: Simulation): World {
  const { characters, events, presence, random, registries, store } = deps;
  const { atlas, crowd, motion, positions, reach } = simulation;
  const spawnRules = registries.open(SpawnRules);

  function positionOf(characterId: string): Point {
    characters.require(characterId);
    return positions.of(characterId);
  }

  function isAt(characterId: string, placeName: string): boolean {
    const point = positionOf(characterId);
    const place = atlas.current().places.get(placeName);
    return place !== undefined && reach.covers(point, place);
  }

  function isInReach(characterId: string, otherId: string): boolean {
    const own = positionOf(characterId);
    return presence.isOnline(otherId) && reach.covers(own, positions.of(otherId));
  }

  function spawnFor(characterId: string): Point {
    const { terrain, spawnsByJob, firstSpawn } = atlas.current();
    const points: Point[] = [];
    const jobs: string[] = [];
    spawnRules.forEachIsolated((rule) => {
      const answer = rule(characterId);
      if (answer && 'job' in answer) jobs.push(answer.job);
      else if (answer && isOpen(terrain, answer)) points.push(answer);
    });
    const spawns = spawnsByJob.get(jobs.find((job) => spawnsByJob.has(job)));
    const { x, y } = points[0] ?? random.pick(spawns ?? [firstSpawn]);
    return { x, y };
  }

  return {
    positionOf,
    isAt,
    isInReach,
    spawnFor,
    distanceTo: (characterId, target) => gapBetween(positionOf(characterId), target),
    canReach: (characterId, target) => reach.covers(positionOf(characterId), target),
    charactersNear: (centre, metres) =>
      crowd
        .within(typeof centre === 'string' ? positionOf(centre) : centre, metres)
        .map(({ characterId }) => characterId),
    gaitOf: (characterId) => motion.gaitOf(characterId),

    place: (name) => atlas.current().places.get(name),
    places: (kind) =>
      kind === undefined
        ? [...atlas.current().places.values()]
        : [...(atlas.current().placesByKind.get(kind) ?? [])],
    placesAt: (characterId, kind) => ofKind(reach.places(positionOf(characterId)), kind),
    spotAt: (placeName) => atlas.spotAt(placeName),
    zone: (name) => atlas.current().zones.get(name),
    zones: (kind) => ofKind([...atlas.current().zones.values()], kind),
    zonesAt: (characterId, kind) =>
      ofKind(zonesAround(atlas.current(), positionOf(characterId)), kind),
    spawns: () => atlas.current().map.spawns,
    prisonPoints: () => atlas.current().map.prisonPoints,
    door: (doorId) => atlas.current().doors.get(doorId),
    doors: () => atlas.current().map.doors,
    doorsInReach: (characterId) => reach.doors(positionOf(characterId)),

    linkedDoors(doorId): readonly Door[] {
      const { doors, doorsByGroup } = atlas.current();
      const door = doors.get(doorId);
      if (door?.group === undefined) return door ? [door] : [];
      return [...(doorsByGroup.get(door.group) ?? [])];
    },

    isClosed(doorId): boolean {
      const door = atlas.current().doors.get(doorId);
      return door !== undefined && atlas.isClosed(door);
    },

    charactersInReach(characterId): readonly string[] {
      const from = positionOf(characterId);
      // The crowd keeps no readers, so this is what makes a view follow who comes and goes.
      simulation.inReach.nearest(characterId, 0);
      return crowd
        .within(from, reach.metres)
        .filter((body) => body.characterId !== characterId && reach.covers(from, body.at))
        .sort((a, b) => gapBetween(from, a.at) - gapBetween(from, b.at))
        .map((body) => body.characterId);
    },

    teleport(characterId, { x, y }): void {
      characters.require(characterId);
      const isFinite = Number.isFinite(x) && Number.isFinite(y);
      if (!isFinite || !isOpen(atlas.current().terrain, { x, y })) throw new Refusal(Blocked());
      store.transact('world.teleport', () => {
        unload(simulation, characterId);
        simulation.jump(characterId, { x, y });
        events.publish(CharacterTeleported, { characterId, x, y });
      });
    },

    requireAt(characterId, name): void {
      if (isAt(characterId, name)) return;
      const label = atlas.current().places.get(name)?.label ?? name;
      throw new Refusal(NotThere({ place: placeLabel({ name, label }) }));
    },

    requireReach(characterId, otherId): void {
      if (!isInReach(characterId, otherId)) throw new Refusal(OutOfReach());
    },

    requireReachOf(characterId, target): void {
      if (!reach.covers(positionOf(characterId), target))
        throw new Refusal(OutOfReach().key, ThingOutOfReach());
    },
  };
}
