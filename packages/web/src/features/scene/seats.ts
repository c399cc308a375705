import type { ShownThing } from '@applejack/world/contract';

/** Where a character sits. The driver's number is 0. */
export interface Seat {
  readonly driverId: string;
  readonly number: number;
}

/** The seat of each who is in a vehicle, by character. One who only stands on its spot has none. */
export function seatsIn(
  things: readonly Pick<ShownThing, 'shape' | 'carrierId' | 'state'>[],
): Map<string, Seat> {
  const seats = new Map<string, Seat>();
  for (const { shape, carrierId: driverId, state } of things) {
    if (shape !== 'vehicle' || !driverId) continue;
    const passengerIds: readonly unknown[] = Array.isArray(state.passengerIds)
      ? state.passengerIds
      : [];
    [driverId, ...passengerIds].forEach((id, number) => {
      if (typeof id === 'string') seats.set(id, { driverId, number });
    });
  }
  return seats;
}
