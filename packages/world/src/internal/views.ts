import { Messages, Views, phrase, type ServiceResolver } from '@applejack/core';
import { MapView, NearbyView, PositionView } from '../contract.ts';
import type { Simulation } from './simulation.ts';
import { distanceBetween } from './terrain.ts';
import { isWithinReachOf } from './world.ts';

const MAX_NEARBY = 100;

export function showWorld(services: ServiceResolver, simulation: Simulation): void {
  const { atlas, crowd, motion, neighbours, positions } = simulation;
  const { reachMetres } = simulation.settings;
  const messages = services.getRequiredService(Messages);
  const views = services.getRequiredService(Views);

  views.provide(MapView, ({ actor: { locale } }) => {
    const { terrain, places } = atlas.current();
    const { tileSize, walls } = terrain;
    return {
      width: (walls[0]?.length ?? 0) * tileSize,
      height: walls.length * tileSize,
      tileSize,
      walls,
      places: [...places.values()].map((place) => ({
        ...place,
        label: messages.format(phrase(`world.places.${place.name}`, place.label), locale),
      })),
    };
  });

  views.provide(PositionView, ({ actor: { characterId } }) => {
    const point = positions.of(characterId);
    const places = [...atlas.current().places.values()]
      .filter((place) => isWithinReachOf(place, point, reachMetres))
      .map(({ name }) => name);
    return { ...point, places, isMoving: motion.isMoving(characterId) };
  });

  views.provide(NearbyView, ({ actor: { characterId } }) => {
    // The body is read directly, since a read of the position would run this on every step.
    const own = crowd.get(characterId);
    const others = neighbours.of(characterId);
    if (!own) return { characters: [] };
    const characters = others
      .map((body) => ({ body, distance: distanceBetween(own.at, body.at) }))
      .sort((a, b) => a.distance - b.distance)
      .slice(0, MAX_NEARBY)
      .map(({ body: { characterId: id, name }, distance }) => ({
        id,
        name,
        inReach: distance <= reachMetres,
      }));
    return { characters: characters.sort((a, b) => (a.id < b.id ? -1 : 1)) };
  });
}
