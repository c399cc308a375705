import { Parcel } from '@applejack/characters';
import type { ServiceResolver } from '@applejack/core';
import { z } from 'zod';
import { WorldStatus } from '../contract.ts';
import { Journey, JourneyRegister, WorldListing } from '../ports.ts';

const Journeys = z.array(Journey);
const Luggage = z.array(Parcel).nullable();

/** The host's ports, with what other worlds wrote checked. */
export interface Register extends Pick<JourneyRegister, 'announce' | 'change' | 'listen' | 'post'> {
  readonly here: string;
  readonly listing: WorldListing | undefined;
  find(characterIds: readonly string[]): Promise<Journey[]>;
  concerning(afterCharacterId: string, limit: number): Promise<Journey[]>;
  underWay(limit: number): Promise<Journey[]>;
  luggageOf(characterId: string): Promise<Parcel[] | null>;
  statusOf(world: string): Promise<WorldStatus | undefined>;
  worlds(limit: number): Promise<(WorldStatus & { name: string; isUp: boolean })[]>;
}

export function registerOf(services: ServiceResolver): Register | undefined {
  const port = services.getService(JourneyRegister);
  return (
    port && {
      here: port.world(),
      listing: services.getService(WorldListing),
      announce: (status) => port.announce(status),
      change: (before, after) => port.change(before, after),
      listen: (listener) => port.listen(listener),
      post: (journey, luggage) => port.post(journey, luggage),
      find: async (ids) => Journeys.parse(await port.find(ids)),
      concerning: async (after, limit) => Journeys.parse(await port.concerning(after, limit)),
      underWay: async (limit) => Journeys.parse(await port.underWay(limit)),
      luggageOf: async (id) => Luggage.parse(await port.luggageOf(id)),
      statusOf: async (world) => WorldStatus.optional().parse(await port.statusOf(world)),
      worlds: async (limit) =>
        (await port.worlds(limit)).map(({ status, ...rest }) => ({
          ...rest,
          ...WorldStatus.parse(status),
        })),
    }
  );
}
