import { Refusal } from '@applejack/core';
import { CharacterTeleported } from '../contract.ts';
import { SpawnRules, type World } from '../services.ts';
import type { Deps } from './deps.ts';
import type { Body } from './movement/body-index.ts';
import { checkMetres, checkPoint } from './space/arguments.ts';
import type { Door, Place, Zone } from './space/features.ts';
import { NotThere, OutOfReach, ThingOutOfReach, placeLabel } from './messages.ts';
import type { AreaGrid } from './space/grid.ts';
import { zonesAround, type Catalogue, type Layout } from './space/layout.ts';
import type { Simulation } from './simulation.ts';
import {
  centreOf,
  gapBetween,
  isSameInstance,
  pointOf,
  toHeading,
  type Area,
  type Point,
} from './space/points.ts';
import { requireOpen } from './space/space.ts';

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
  const {
    characters,
    events,
    presence,
    random,
    reachPolicy,
    registries,
    space,
    store,
    views,
    world,
  } = deps;
  const { liveMap, bodyIndex, inReach, motion, positions } = simulation;
  const spawnRules = registries.open(SpawnRules);

  function positionOf(characterId: string): Point {
    if (!bodyIndex.get(characterId)) characters.require(characterId);
    return positions.of(characterId);
  }

  const doorOf = (doorId: string): Door | undefined =>
    liveMap.catalogueOfDoor(doorId)?.doors.get(doorId);

  const isSpectator = (characterId: string): boolean =>
    simulation.spectating.service.watchedBy(characterId) !== undefined;

  function canReach(characterId: string, target: Point | Area): boolean {
    checkPoint('target', target);
    if (isSpectator(characterId)) return false;
    const from = world.positionOf(characterId);
    if (!(space.distance(from, target) <= reachPolicy.metresOf({ characterId }))) return false;
    return reachPolicy.allows({ characterId, from, target });
  }

  // What is around a character changes far less often than its position, so views get it through memos.
  const isAt = views.memo((characterId: string, placeName: string): boolean => {
    const read = (): boolean => {
      const place = world.place(placeName, world.positionOf(characterId).instance);
      return place !== undefined && world.canReach(characterId, place);
    };
    const area = world.place(placeName, positions.instanceOf(characterId));
    if (!area) return read();
    const metres = reachPolicy.metresOf({ characterId });
    const isNear = (at: Point): boolean => gapBetween(at, area) <= metres;
    return positions.fromAfar(characterId, `at ${placeName}`, isNear, read);
  });
  const placesAt = views.memo((characterId: string) => {
    const grid = liveMap.layoutOf(positions.instanceOf(characterId))?.placeGrid;
    const metres = reachPolicy.metresOf({ characterId });
    const isNear = (at: Point): boolean => grid?.hasNear(at, metres) ?? false;
    return positions.fromAfar(characterId, 'places', isNear, () =>
      areasNear(characterId, ({ placeGrid }) => placeGrid).filter(({ name }) =>
        world.isAt(characterId, name),
      ),
    );
  });
  const zonesAt = views.memo((characterId: string): readonly Zone[] => {
    const grid = liveMap.layoutOf(positions.instanceOf(characterId))?.zoneGrid;
    const isNear = (at: Point): boolean => grid?.hasNear(at, 0) ?? false;
    return positions.fromAfar(characterId, 'zones', isNear, () => {
      const point = world.positionOf(characterId);
      const layout = liveMap.layoutOf(point.instance);
      return layout ? zonesAround(layout, point) : [];
    });
  });

  function isInReach(characterId: string, otherId: string): boolean {
    if (!presence.isOnline(otherId) || isSpectator(otherId)) {
      characters.require(characterId);
      return false;
    }
    const other = Object.assign({ characterId: otherId }, positions.of(otherId));
    return world.canReach(characterId, other);
  }

  /** Candidates for reach, nearest first. Of those that the character is inside, the smallest is first. */
  function areasNear<T extends Area>(
    characterId: string,
    gridOf: (layout: Layout) => AreaGrid<T>,
  ): T[] {
    const from = world.positionOf(characterId);
    const metres = reachPolicy.metresOf({ characterId });
    const layout = liveMap.layoutOf(from.instance);
    if (!layout) return [];
    return gridOf(layout)
      .around(from, metres)
      .filter((area) => gapBetween(from, area) <= metres)
      .sort(
        (a, b) =>
          gapBetween(from, a) - gapBetween(from, b) || a.width * a.height - b.width * b.height,
      );
  }

  /** What is in an instance, or with none all that the town's map and content name. */
  const catalogueOf = (instance: string | undefined): Catalogue | undefined =>
    instance === undefined ? liveMap.current().named : liveMap.layoutOf(instance);

  function spawnFor(characterId: string): Point {
    const { spawnsByJob } = liveMap.current().named;
    const spawnsOf = (job: string | undefined): Point[] =>
      spawnsByJob.get(job)?.filter((spawn) => liveMap.isOpen(spawn)) ?? [];
    const points: Point[] = [];
    const jobs: string[] = [];
    spawnRules.forEachIsolated((rule) => {
      const answer = rule(characterId);
      if (answer && 'job' in answer) jobs.push(answer.job);
      else if (answer && space.isOpen(answer)) points.push(answer);
    });
    const spawns = [...jobs, undefined].map(spawnsOf).find(({ length }) => length > 0);
    return pointOf(points[0] ?? random.pick(spawns ?? [liveMap.entranceOf(undefined)]));
  }

  return {
    positionOf,
    isAt,
    isInReach,
    spawnFor,
    canReach,
    distanceTo(characterId, target): number {
      checkPoint('target', target);
      return space.distance(world.positionOf(characterId), target);
    },
    charactersNear(centre, metres, options): readonly string[] {
      const point = typeof centre === 'string' ? world.positionOf(centre) : centre;
      checkPoint('centre', point);
      checkMetres(metres);
      return bodyIndex
        .within(pointOf(point), metres, options?.includesSpectators)
        .map(({ characterId }) => characterId);
    },
    turn(characterId, heading): void {
      if (!Number.isFinite(heading)) throw new TypeError('"heading" must be a finite number.');
      store.afterCommit(() => {
        const body = simulation.bodyIndex.get(characterId);
        if (!body) return;
        positions.move(body, body.at, toHeading(Math.round(heading)), true);
        simulation.ticker.wake();
      });
    },
    headingOf(characterId): number {
      if (!bodyIndex.get(characterId)) characters.require(characterId);
      return positions.headingOf(characterId);
    },
    gaitOf: (characterId) => motion.gaitOf(characterId),

    place: (name, instance) => liveMap.place(name, instance),
    places(kind, instance): readonly Place[] {
      const { features, placesByKind } = catalogueOf(instance) ?? {};
      return [...((kind === undefined ? features?.places : placesByKind?.get(kind)) ?? [])];
    },
    placesAt: (characterId, kind) => ofKind(placesAt(characterId), kind),
    spotAt: (placeName, instance) => liveMap.spotAt(placeName, instance),
    zone: (name, instance) =>
      catalogueOf(instance)?.zones.get(name) ?? liveMap.current().named.zones.get(name),
    zones: (kind, instance) => ofKind(catalogueOf(instance)?.features.zones ?? [], kind),
    zonesAt: (characterId, kind) => ofKind(zonesAt(characterId), kind),
    spawns: (instance) => catalogueOf(instance)?.features.spawns ?? [],
    prisonPoints: () =>
      liveMap.current().named.features.prisonPoints.filter((point) => liveMap.isOpen(point)),
    door: doorOf,
    doors: (instance) => catalogueOf(instance)?.features.doors ?? [],
    doorsInReach: (characterId) =>
      areasNear(characterId, ({ doorGrid }) => doorGrid).filter((door) =>
        world.canReach(characterId, door),
      ),

    linkedDoors(doorId): readonly Door[] {
      const door = doorOf(doorId);
      if (door?.group === undefined) return door ? [door] : [];
      return [...(liveMap.catalogueOfDoor(doorId)?.doorsByGroup.get(door.group) ?? [])];
    },

    isBehind(characterId, doorId): boolean {
      const [door, at] = [doorOf(doorId), world.positionOf(characterId)];
      if (!door || !isSameInstance(at, door)) return false;
      return liveMap.layoutOf(at.instance)?.pathfinder()?.isBehind(at, centreOf(door)) ?? false;
    },

    isClosed(doorId): boolean {
      const door = doorOf(doorId);
      return door !== undefined && liveMap.isClosed(door);
    },

    charactersInReach(characterId): readonly string[] {
      const from = world.positionOf(characterId);
      const metres = reachPolicy.metresOf({ characterId });
      // The index tracks no reads, so this is what makes a view follow who comes and goes.
      inReach.nearest(characterId, 1, metres);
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
      requireOpen(deps, liveMap, point);
      const to = pointOf(point);
      const turn = point.heading === undefined ? {} : { heading: toHeading(point.heading) };
      const isNear = world.distanceTo(characterId, to) <= 2 * deps.settings.reachMetres;
      store.transact('world.teleport', () => {
        simulation.spectating.reveal(characterId);
        detachAll(deps, simulation, characterId);
        simulation.jump(characterId, to, turn.heading);
        events.publish(CharacterTeleported, {
          characterId,
          ...to,
          ...turn,
          isShort: isNear || undefined,
        });
      });
    },

    requireAt(characterId, name): void {
      if (world.isAt(characterId, name)) return;
      const label = liveMap.place(name, world.positionOf(characterId).instance)?.label ?? name;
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
