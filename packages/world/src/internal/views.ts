import { Refusal, phrase } from '@applejack/core';
import { LookView, MapView, NearbyView, PositionView, TimeView } from '../contract.ts';
import { Interactions } from '../things.ts';
import type { Deps } from './deps.ts';
import { LookAt, OutOfSight, doorLabel, placeLabel } from './messages.ts';
import type { Simulation } from './simulation.ts';
import { distanceBetween } from './space/terrain.ts';

const MAX_NEARBY = 32;
const PLAIN_LEGEND = { '#': 'wall', '.': 'grass' };

export function showWorld(deps: Deps, simulation: Simulation): void {
  const { characters, clock, conditions, messages, presence, registries, views } = deps;
  const { atlas, crowd, inSight, motion, paces, passengers, positions, reach } = simulation;

  views.provide(TimeView, () => ({ nowMs: clock.now() }));

  views.provide(MapView, ({ actor: { locale } }) => {
    const { map, terrain, places } = atlas.current();
    const { tileSize, walls } = terrain;
    return {
      width: (walls[0]?.length ?? 0) * tileSize,
      height: walls.length * tileSize,
      tileSize,
      walls,
      ground: map.ground ?? walls,
      legend: map.ground ? map.legend : PLAIN_LEGEND,
      buildings: map.buildings.map((building) => ({
        ...building,
        label: messages.format(phrase(`world.buildings.${building.name}`, building.label), locale),
      })),
      doors: map.doors.map((door) => ({
        ...door,
        label: messages.format(doorLabel(door), locale),
      })),
      places: [...places.values()].map((place) => ({
        ...place,
        label: messages.format(placeLabel(place), locale),
      })),
    };
  });

  views.provide(PositionView, ({ actor: { characterId } }) => {
    const point = positions.of(characterId);
    return {
      ...point,
      places: reach.places(point).map(({ name }) => name),
      isMoving: motion.isMoving(characterId),
      walkMetresPerSecond: paces.speedOf(characterId, false),
      runMetresPerSecond: paces.speedOf(characterId, true),
      carrierId: passengers.carrierOf(characterId) ?? null,
    };
  });

  views.provide(LookView, ({ actor, input: { characterId } }) => {
    const isSeen =
      presence.isOnline(characterId) &&
      distanceBetween(positions.of(actor.characterId), positions.of(characterId)) <=
        simulation.settings.sightMetres;
    if (!isSeen) throw new Refusal(OutOfSight());
    return {
      name: characters.require(characterId).name,
      description: characters.descriptionOf(characterId),
      conditions: conditions.of(characterId),
    };
  });

  registries.open(Interactions).add({
    character: (_viewerId, characterId) =>
      characters.descriptionOf(characterId)
        ? [{ label: LookAt(), window: LookView.name, input: { characterId } }]
        : [],
  });

  views.provide(NearbyView, ({ actor: { characterId } }) => {
    // The body is read directly, since a read of the position would run this on every step.
    const own = crowd.get(characterId);
    const others = inSight.nearest(characterId, MAX_NEARBY);
    if (!own) return { characters: [] };
    const seen = others.map(({ characterId: id, name, at }) => ({
      id,
      name,
      isInReach: reach.covers(own.at, at),
      conditions: conditions.of(id),
    }));
    return { characters: seen.sort((a, b) => (a.id < b.id ? -1 : 1)) };
  });
}
