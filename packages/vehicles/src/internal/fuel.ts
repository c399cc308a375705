import { Clock, Refusal, type Release } from '@applejack/core';
import { ItemEffects, defineItemEffect } from '@applejack/items';
import { GaitListeners } from '@applejack/world';
import { z } from 'zod';
import { Refuelling, VEHICLE_KIND, VehicleRefuelled } from '../contract.ts';
import { Vehicles } from '../services.ts';
import type { Deps } from './deps.ts';
import type { Fleet, VehicleRow } from './fleet.ts';
import { InvalidLitres, NothingToFill, OutOfFuel, Poured, TankFull } from './messages.ts';

/** The fuel as it is now, burning at a new rate. */
export function fuelBurning(
  fleet: Fleet,
  clock: Clock,
  row: VehicleRow,
  perMinute: number,
): VehicleRow['fuel'] {
  return { litres: fleet.litresIn(row), atMs: clock.now(), perMinute };
}

/** To a tenth of a litre, and never none. */
export function shownLitres(litres: number): number {
  return Math.max(Math.round(litres * 10), 1) / 10;
}

export function createRefuel({ clock, events, store }: Deps, fleet: Fleet): Vehicles['refuel'] {
  return (vehicleId, offered) =>
    store.transact('vehicles.refuel', () => {
      if (!(offered > 0)) throw new Refusal(InvalidLitres());
      const row = fleet.require(vehicleId);
      fleet.requireModel(row);
      const litres = Math.min(offered, fleet.roomIn(row));
      if (!litres) throw new Refusal(TankFull());
      events.propose(Refuelling, { vehicleId, litres });
      const fuel = fuelBurning(fleet, clock, row, row.fuel.perMinute);
      fleet.update(vehicleId, { fuel: { ...fuel, litres: fuel.litres + litres } });
      events.publish(VehicleRefuelled, { vehicleId, litres });
      return litres;
    });
}

/** Burns fuel while a driver moves, and lets items put some back. */
export function followFuel(deps: Deps, fleet: Fleet): void {
  const { clock, events, notices, registries, store, things, vehicles, world } = deps;
  const timers = new Map<string, Release>();

  /** Makes the rate fit what the driver is doing, and what is left. */
  function burn(vehicleId: string): void {
    const row = fleet.rows.get(vehicleId);
    if (!row || row.driverId === null) return;
    const { driverId: characterId } = row;
    const litres = fleet.litresIn(row);
    const isBurning = litres > 0 && world.gaitOf(characterId) !== 'still';
    const perMinute = isBurning ? (fleet.model(row.model)?.litresPerMinute ?? 0) : 0;
    if (perMinute !== row.fuel.perMinute) {
      fleet.update(vehicleId, { fuel: fuelBurning(fleet, clock, row, perMinute) });
      if (!litres) notices.toast({ characterId }, OutOfFuel(), 'warning');
    }
    // Views do not follow the time, so running dry has to be written when it happens.
    store.afterCommit(() => {
      timers.get(vehicleId)?.();
      timers.delete(vehicleId);
      if (!perMinute) return;
      const runDry = (): void => {
        burn(vehicleId);
      };
      timers.set(vehicleId, clock.after(Math.ceil((litres / perMinute) * 60_000), runDry));
    });
  }

  registries.open(GaitListeners).add((characterId) => {
    const row = fleet.rows.findOne('driver', characterId);
    if (row) burn(row.id);
  });
  events.subscribe(
    VehicleRefuelled,
    ({ vehicleId }) => {
      burn(vehicleId);
    },
    { delivery: 'atomic' },
  );

  registries.open(ItemEffects).add(
    defineItemEffect({
      name: 'vehicles.refuel',
      parameters: z.object({ litres: z.number().positive() }),
      apply({ characterId, parameters: { litres } }) {
        const thirsty = things
          .inReach(characterId, VEHICLE_KIND)
          .find(({ id }) => fleet.roomIn(fleet.require(id)) > 0);
        if (!thirsty) throw new Refusal(NothingToFill());
        const poured = shownLitres(vehicles.refuel(thirsty.id, litres));
        notices.toast({ characterId }, Poured({ litres: poured }), 'success');
      },
    }),
  );
}
