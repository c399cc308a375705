import { Characters, Presence } from '@applejack/characters';
import { EventBus, Refusal, Store, phrase, type ServiceResolver } from '@applejack/core';
import { CharacterTeleported } from '../contract.ts';
import type { World } from '../services.ts';
import { Blocked, NotThere, OutOfReach } from './messages.ts';
import type { Simulation } from './simulation.ts';
import { distanceBetween, isOpen, type Point } from './terrain.ts';
import { nearestIn, type Area } from './town-map.ts';

export function isWithinReachOf(area: Area, point: Point, reachMetres: number): boolean {
  return distanceBetween(point, nearestIn(area, point)) <= reachMetres;
}

export function createWorld(services: ServiceResolver, simulation: Simulation): World {
  const { atlas, crowd, motion, positions, settings, ticker } = simulation;
  const characters = services.getRequiredService(Characters);
  const events = services.getRequiredService(EventBus);
  const presence = services.getRequiredService(Presence);
  const store = services.getRequiredService(Store);

  function positionOf(characterId: string): Point {
    characters.require(characterId);
    return positions.of(characterId);
  }

  function isAt(characterId: string, placeName: string): boolean {
    const point = positionOf(characterId);
    const place = atlas.current().places.get(placeName);
    return place !== undefined && isWithinReachOf(place, point, settings.reachMetres);
  }

  function followTeleport(characterId: string): void {
    const body = crowd.get(characterId);
    if (!body) return;
    motion.stop(body);
    crowd.move(body, positions.of(characterId));
    body.jumps = positions.jumpsOf(characterId);
    ticker.wake();
  }

  return {
    positionOf,
    isAt,
    place: (name) => atlas.current().places.get(name),

    teleport(characterId, { x, y }): void {
      characters.require(characterId);
      const isFinite = Number.isFinite(x) && Number.isFinite(y);
      if (!isFinite || !isOpen(atlas.current().terrain, { x, y })) throw new Refusal(Blocked());
      store.transact('world.teleport', () => {
        positions.jump(characterId, { x, y });
        store.afterCommit(() => {
          followTeleport(characterId);
        });
        events.publish(CharacterTeleported, { characterId, x, y });
      });
    },

    requireAt(characterId, placeName): void {
      if (isAt(characterId, placeName)) return;
      const label = atlas.current().places.get(placeName)?.label ?? placeName;
      throw new Refusal(NotThere({ place: phrase(`world.places.${placeName}`, label) }));
    },

    requireReach(characterId, otherCharacterId): void {
      const own = positionOf(characterId);
      const isInReach =
        presence.isOnline(otherCharacterId) &&
        distanceBetween(own, positions.of(otherCharacterId)) <= settings.reachMetres;
      if (!isInReach) throw new Refusal(OutOfReach());
    },
  };
}
