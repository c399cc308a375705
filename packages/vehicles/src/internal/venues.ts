import { Refusal, type Block, type Phrase, type Text } from '@applejack/core';
import type { Area, Place } from '@applejack/world';
import type { Deps } from './deps.ts';
import { thingOf, type Fleet } from './fleet.ts';
import { NoVenue, NotParkedHere } from './messages.ts';

/** A setting names a place, or a kind of place, so that a town can have several of each. */
export function isVenue({ name, kind }: Place, venue: string): boolean {
  return name === venue || kind === venue;
}

function widened(area: Area, metres: number): Area {
  const { x, y, width, height } = area;
  const sides = { width: width + 2 * metres, height: height + 2 * metres };
  return { ...area, x: x - metres, y: y - metres, ...sides };
}

/** Says who and what is at the dealership, the garage and the fuel station. */
export interface Venues {
  isAt(characterId: string, venue: string): boolean;
  requireAt(characterId: string, venue: string): void;
  whyNot(characterId: string, venue: string): Text | undefined;
  /** For a panel: where it is, unless the character is there. */
  note(characterId: string, venue: string): readonly Block[];
  whyNotParked(characterId: string, vehicleId: string, venue: string): Phrase | undefined;
  /** The character must be there, and the vehicle in or beside the same place. */
  requireParkedAt(characterId: string, vehicleId: string, venue: string): void;
}

export function createVenues(deps: Deps): Venues {
  const { directions, space, things, world } = deps;
  const { parkingMetres } = deps.settings;
  const placesAt = (characterId: string, venue: string): Place[] =>
    world.placesAt(characterId).filter((place) => isVenue(place, venue));

  function requireAt(characterId: string, venue: string): void {
    if (!placesAt(characterId, venue).length) world.requireAt(characterId, venue);
  }

  const isAt: Venues['isAt'] = (characterId, venue) => placesAt(characterId, venue).length > 0;

  function whyNotParked(characterId: string, vehicleId: string, venue: string): Phrase | undefined {
    const thing = things.get(thingOf(vehicleId));
    const isParked = placesAt(characterId, venue).some(
      (place) => thing && space.distance(thing, widened(place, parkingMetres)) === 0,
    );
    return isParked ? undefined : NotParkedHere();
  }

  return {
    isAt,
    requireAt,
    whyNotParked,
    whyNot: (characterId, venue) =>
      isAt(characterId, venue) ? undefined : (directions.whyNot(characterId, venue) ?? NoVenue()),
    note: (characterId, venue) =>
      isAt(characterId, venue) ? [] : directions.note(characterId, venue),
    requireParkedAt(characterId, vehicleId, venue): void {
      requireAt(characterId, venue);
      const reason = whyNotParked(characterId, vehicleId, venue);
      if (reason) throw new Refusal(reason);
    },
  };
}

/** It does not stop the boot, since a plugin that starts afterwards may add the place. */
export function warnOfMissingVenues({ log, settings, world }: Deps, fleet: Fleet): void {
  if (!fleet.models().length) return;
  const places = world.places();
  const uses = [
    ['place', 'buy a vehicle'],
    ['garagePlace', 'use a garage'],
    ['fuelPlace', 'buy fuel'],
  ] as const;
  for (const [setting, use] of uses) {
    if (places.some((place) => isVenue(place, settings[setting]))) continue;
    log.warn(
      `The map has no place "${settings[setting]}", so nobody can ${use}. Add it, or change the setting vehicles.${setting}.`,
    );
  }
}
