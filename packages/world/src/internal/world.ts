import { Refusal } from '@applejack/core';
import { CharacterTeleported } from '../contract.ts';
import { SpawnRules, type World } from '../services.ts';
import type { Deps } from './deps.ts';
import type { Body } from './movement/body-index.ts';
import { checkMetres, checkPoint } from './space/arguments.ts';
import type { Door } from './space/features.ts';
import { Blocked, NotThere, OutOfReach, ThingOutOfReach, placeLabel } from './messages.ts';
import type { AreaGrid } from './space/grid.ts';
import { gapBetween } from './space/reach.ts';
import type { Simulation } from './simulation.ts';
import { isOpen, type Area, type Point } from './space/terrain.ts';
import { zonesAround } from './movement/zones.ts';

/** Parts a character from its carrier, its passengers and the things that move with it. */
export function detachAll({ passengers }: Deps, { things }: Simulation, characterId: string): void {
  for (const id of [characterId, ...passengers.of(characterId)]) passengers.setDown(id);
  things.dropAll(characterId);
}

function ofKind<T extends { readonly kind: string }>(all: readonly T[], kind?: string): T[] {
  return all.filter((each) => kind === undefined || each.kind === kind);
}

/** Each method calls the others through `deps.world`, so that a decorator of one affects all that rest on it. */
export function createWorld(deps: Deps, simulation: Simulation): World {
  const { characters, events, presence, random, reachPolicy, registries, store, world } = deps;
  const { liveMap, bodyIndex, inReach, motion, positions } = simulation;
  const spawnRules = registries.open(SpawnRules);

  function positionOf(characterId: string): Point {
    if (!bodyIndex.get(characterId)) characters.require(characterId);
    return positions.of(characterId);
  }

  function canReach(characterId: string, target: Point | Area): boolean {
    checkPoint('target', target);
    const from = world.positionOf(characterId);
    if (!(gapBetween(from, target) <= reachPolicy.metresOf({ characterId }))) return false;
    return reachPolicy.allows({ characterId, from, target });
  }

  function isAt(characterId: string, placeName: string): boolean {
    characters.require(characterId);
    const place = world.place(placeName);
    return place !== undefined && world.canReach(characterId, place);
  }

  function isInReach(characterId: string, otherId: string): boolean {
    if (!presence.isOnline(otherId)) {
      characters.require(characterId);
      return false;
    }
    const { x, y } = positions.of(otherId);
    const other = { x, y, characterId: otherId };
    return world.canReach(characterId, other);
  }

  /** Candidates for reach, nearest first. Of those that the character is inside, the smallest is first. */
  function areasNear<T extends Area>(characterId: string, grid: AreaGrid<T>): T[] {
    const from = world.positionOf(characterId);
    const metres = reachPolicy.metresOf({ characterId });
    return grid
      .around(from, metres)
      .filter((area) => gapBetween(from, area) <= metres)
      .sort(
        (a, b) =>
          gapBetween(from, a) - gapBetween(from, b) || a.width * a.height - b.width * b.height,
      );
  }

  function spawnFor(characterId: string): Point {
    const { terrain, spawnsByJob, firstSpawn } = liveMap.current();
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
    canReach,
    distanceTo(characterId, target): number {
      checkPoint('target', target);
      return gapBetween(world.positionOf(characterId), target);
    },
    charactersNear(centre, metres): readonly string[] {
      const point = typeof centre === 'string' ? world.positionOf(centre) : centre;
      checkPoint('centre', point);
      checkMetres(metres);
      return bodyIndex.within(point, metres).map(({ characterId }) => characterId);
    },
    gaitOf: (characterId) => motion.gaitOf(characterId),

    place: (name) => liveMap.current().places.get(name),
    places: (kind) =>
      kind === undefined
        ? [...liveMap.current().places.values()]
        : [...(liveMap.current().placesByKind.get(kind) ?? [])],
    placesAt: (characterId, kind) =>
      ofKind(areasNear(characterId, liveMap.current().placeGrid), kind).filter(({ name }) =>
        world.isAt(characterId, name),
      ),
    spotAt: (placeName) => liveMap.spotAt(placeName),
    zone: (name) => liveMap.current().zones.get(name),
    zones: (kind) => ofKind([...liveMap.current().zones.values()], kind),
    zonesAt: (characterId, kind) =>
      ofKind(zonesAround(liveMap.current(), world.positionOf(characterId)), kind),
    spawns: () => liveMap.current().map.spawns,
    prisonPoints: () => liveMap.current().map.prisonPoints,
    door: (doorId) => liveMap.current().doors.get(doorId),
    doors: () => liveMap.current().map.doors,
    doorsInReach: (characterId) =>
      areasNear(characterId, liveMap.current().doorGrid).filter((door) =>
        world.canReach(characterId, door),
      ),

    linkedDoors(doorId): readonly Door[] {
      const { doors, doorsByGroup } = liveMap.current();
      const door = doors.get(doorId);
      if (door?.group === undefined) return door ? [door] : [];
      return [...(doorsByGroup.get(door.group) ?? [])];
    },

    isClosed(doorId): boolean {
      const door = liveMap.current().doors.get(doorId);
      return door !== undefined && liveMap.isClosed(door);
    },

    charactersInReach(characterId): readonly string[] {
      const from = world.positionOf(characterId);
      const metres = reachPolicy.metresOf({ characterId });
      // The index tracks no reads, so this is what makes a view follow who comes and goes.
      inReach.nearest(characterId, 0, metres);
      const isReached = ({ characterId: id }: Body): boolean =>
        id !== characterId && world.isInReach(characterId, id);
      return positions
        .untracked(() => bodyIndex.within(from, metres).filter(isReached), characterId)
        .sort((a, b) => gapBetween(from, a.at) - gapBetween(from, b.at))
        .map((body) => body.characterId);
    },

    teleport(characterId, point): void {
      characters.require(characterId);
      checkPoint('point', point);
      const { x, y } = point;
      const isFinite = Number.isFinite(x) && Number.isFinite(y);
      if (!isFinite || !isOpen(liveMap.current().terrain, { x, y })) throw new Refusal(Blocked());
      store.transact('world.teleport', () => {
        detachAll(deps, simulation, characterId);
        simulation.jump(characterId, { x, y });
        events.publish(CharacterTeleported, { characterId, x, y });
      });
    },

    requireAt(characterId, name): void {
      if (world.isAt(characterId, name)) return;
      const label = liveMap.current().places.get(name)?.label ?? name;
      throw new Refusal(NotThere({ place: placeLabel({ name, label }) }));
    },

    requireReach(characterId, otherId): void {
      if (!world.isInReach(characterId, otherId)) throw new Refusal(OutOfReach());
    },

    requireReachOf(characterId, target): void {
      if (!world.canReach(characterId, target))
        throw new Refusal(OutOfReach().key, ThingOutOfReach());
    },
  };
}
