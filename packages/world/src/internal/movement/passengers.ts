import { Refusal, defineTable } from '@applejack/core';
import { z } from 'zod';
import { PassengerPickedUp, PassengerSetDown } from '../../contract.ts';
import type { Passengers } from '../../services.ts';
import type { Deps } from '../deps.ts';
import { CannotCarry } from '../messages.ts';
import type { Point } from '../space/points.ts';

/** By the passenger's id. */
const Rides = defineTable({
  name: 'world.rides',
  row: z.object({ id: z.string(), carrierId: z.string() }),
  indexes: { carrier: ({ carrierId }) => carrierId },
});

export function createPassengers(
  { events, passengers, presence, spectators, store, world }: Deps,
  jump: (characterId: string, point: Point, heading: number) => void,
): Passengers {
  const rides = store.open(Rides);

  function setDown(passengerId: string): void {
    const ride = rides.get(passengerId);
    if (!ride) return;
    store.transact('world.set-down', () => {
      rides.delete(passengerId);
      events.publish(PassengerSetDown, { carrierId: ride.carrierId, passengerId });
    });
  }

  return {
    setDown,
    carrierOf: (passengerId) => rides.get(passengerId)?.carrierId,
    of: (carrierId) => rides.find('carrier', carrierId).map(({ id }) => id),

    carry(carrierId, passengerId): void {
      if (rides.get(passengerId)?.carrierId === carrierId) return;
      const isPossible =
        carrierId !== passengerId &&
        [carrierId, passengerId].every(
          (id) => presence.isOnline(id) && !spectators.watchedBy(id),
        ) &&
        !rides.get(carrierId) &&
        !rides.count('carrier', passengerId);
      if (!isPossible) throw new Refusal(CannotCarry());
      store.transact('world.carry', () => {
        passengers.setDown(passengerId);
        rides.put({ id: passengerId, carrierId });
        jump(passengerId, world.positionOf(carrierId), world.headingOf(carrierId));
        events.publish(PassengerPickedUp, { carrierId, passengerId });
      });
    },
  };
}
