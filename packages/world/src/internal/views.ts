import { Messages, Views, phrase, type ServiceResolver } from '@applejack/core';
import { MapView, NearbyView, PositionView } from '../contract.ts';
import { doorLabel, placeLabel } from './messages.ts';
import type { Simulation } from './simulation.ts';

const MAX_NEARBY = 100;
const PLAIN_LEGEND = { '#': 'wall', '.': 'grass' };

export function showWorld(services: ServiceResolver, simulation: Simulation): void {
  const { atlas, crowd, inSight, motion, paces, passengers, positions, reach } = simulation;
  const messages = services.getRequiredService(Messages);
  const views = services.getRequiredService(Views);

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
      walkSpeed: paces.speedOf(characterId, false),
      runSpeed: paces.speedOf(characterId, true),
      carrierId: passengers.carrierOf(characterId) ?? null,
    };
  });

  views.provide(NearbyView, ({ actor: { characterId } }) => {
    // The body is read directly, since a read of the position would run this on every step.
    const own = crowd.get(characterId);
    const others = inSight.nearest(characterId, MAX_NEARBY);
    if (!own) return { characters: [] };
    const characters = others.map(({ characterId: id, name, at }) => ({
      id,
      name,
      inReach: reach.covers(own.at, at),
    }));
    return { characters: characters.sort((a, b) => (a.id < b.id ? -1 : 1)) };
  });
}
