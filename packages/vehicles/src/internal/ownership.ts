import type { CharacterData } from '@applejack/characters';
import { Refusal, type Phrase } from '@applejack/core';
import {
  BuyVehicle,
  ChangingPlate,
  PlateChanged,
  PurchasingVehicle,
  SellVehicle,
  SellingVehicle,
  VehiclePurchased,
  VehicleRemoved,
  VehicleSold,
  trunkId,
  type VehicleModel,
} from '../contract.ts';
import type { Deps } from './deps.ts';
import { Plate } from './fields.ts';
import { Vehicles, type Vehicle } from '../services.ts';
import { thingOf, type Fleet, type VehicleRow } from './fleet.ts';
import { warnKeyholders } from './keys.ts';
import { InvalidPlate, Occupied, TooMany, TrunkNotEmpty, UnknownModel } from './messages.ts';
import { fitTrunk } from './trunks.ts';

/** None that looks like a digit. */
const PLATE_LETTERS = 'ABCDEFGHJKLMNPRSTUVWXYZ'.split('');
const PLATE_DIGITS = '0123456789'.split('');

export function priceOf(
  { economy }: Deps,
  characterId: string,
  { id, price }: VehicleModel,
): number {
  return economy.priceOf({ characterId, reason: BuyVehicle.name, subject: id, listPrice: price });
}

/** It follows what was paid, so that neither a discount nor a raised price can make money. */
export function resaleOf(
  { economy, settings }: Deps,
  { model, ownerId, pricePaid }: VehicleRow,
): number {
  const listPrice = Math.floor(pricePaid * settings.resaleShare);
  return economy.payoutOf({
    characterId: ownerId,
    reason: SellVehicle.name,
    subject: model,
    listPrice,
  });
}

export function whyNotOwnMore(
  { settings }: Deps,
  fleet: Fleet,
  ownerId: string,
): Phrase | undefined {
  const max = settings.maxPerCharacter;
  return fleet.rows.count('owner', ownerId) >= max ? TooMany({ max }) : undefined;
}

export function whyNotSell({ inventory }: Deps, { id, driverId }: VehicleRow): Phrase | undefined {
  if (driverId !== null) return Occupied();
  return inventory.contents(trunkId(id)).length ? TrunkNotEmpty() : undefined;
}

function remove(deps: Deps, fleet: Fleet, row: VehicleRow, reason: string): void {
  const { events, inventory, things, vehicles } = deps;
  const { id: vehicleId, model, ownerId, driverId } = row;
  if (driverId !== null) vehicles.getOut(driverId);
  warnKeyholders(deps, fleet, row);
  inventory.clear(trunkId(vehicleId), reason);
  inventory.deleteContainer(trunkId(vehicleId));
  things.remove(thingOf(vehicleId));
  fleet.rows.delete(vehicleId);
  events.publish(VehicleRemoved, { vehicleId, model, ownerId });
}

export function ownerData(deps: Deps, fleet: Fleet): CharacterData {
  const { rows } = fleet;
  return {
    owner: 'vehicles',
    // Vehicles and their trunks wait for their owner. A key is an item, and travels.
    luggage: 'stays',
    characterIds: () => [...rows.keys('owner'), ...rows.keys('driver')].map(String),
    left(characterId): void {
      if (rows.count('driver', characterId)) deps.vehicles.getOut(characterId);
    },
    deleted(characterId): void {
      for (const row of rows.find('owner', characterId))
        remove(deps, fleet, row, 'characters.deleted');
    },
  };
}

export function createOwnership(
  deps: Deps,
  fleet: Fleet,
): Pick<Vehicles, 'get' | 'ownedBy' | 'buy' | 'sell' | 'setPlate'> {
  const { characters, clock, economy, events, inventory, random, store } = deps;
  const { rows } = fleet;

  const threeOf = (signs: readonly string[]): string =>
    Array.from({ length: 3 }, () => random.pick(signs)).join('');

  return {
    ownedBy: (characterId) => rows.find('owner', characterId).map((row) => fleet.publicly(row)),

    get(vehicleId): Vehicle | undefined {
      const row = rows.get(vehicleId);
      return row && fleet.publicly(row);
    },

    buy(characterId, model): Vehicle {
      characters.require(characterId);
      const definition = fleet.model(model);
      if (!definition) throw new Refusal(UnknownModel({ model }));
      const { tankLitres } = definition;
      const price = priceOf(deps, characterId, definition);
      const reason = whyNotOwnMore(deps, fleet, characterId);
      if (reason) throw new Refusal(reason);

      return store.transact('vehicles.buy', () => {
        events.propose(PurchasingVehicle, { characterId, model, price });
        if (price) economy.charge(characterId, price, 'vehicles.buy');
        const row = rows.put({
          id: random.id(),
          model,
          ownerId: characterId,
          pricePaid: price,
          plate: `${threeOf(PLATE_LETTERS)} ${threeOf(PLATE_DIGITS)}`,
          lock: 0,
          isLocked: true,
          isGaraged: true,
          driverId: null,
          fuel: { litres: tankLitres, atMs: clock.now(), perMinute: 0 },
        });
        fitTrunk(inventory, row.id, definition);
        events.publish(VehiclePurchased, { characterId, model, price, vehicleId: row.id });
        return fleet.publicly(row);
      });
    },

    sell(vehicleId): number {
      const row = fleet.require(vehicleId);
      const reason = whyNotSell(deps, row);
      if (reason) throw new Refusal(reason);
      const sale = {
        characterId: row.ownerId,
        model: row.model,
        price: resaleOf(deps, row),
        vehicleId,
      };
      return store.transact('vehicles.sell', () => {
        events.propose(SellingVehicle, sale);
        if (sale.price) economy.pay(row.ownerId, sale.price, 'vehicles.sell');
        events.publish(VehicleSold, sale);
        remove(deps, fleet, row, 'vehicles.sell');
        return sale.price;
      });
    },

    setPlate(vehicleId, wanted): void {
      fleet.require(vehicleId);
      const { data: plate } = Plate.safeParse(wanted);
      if (plate === undefined) throw new Refusal(InvalidPlate());
      store.transact('vehicles.change-plate', () => {
        events.propose(ChangingPlate, { vehicleId, plate });
        fleet.update(vehicleId, { plate });
        events.publish(PlateChanged, { vehicleId, plate });
      });
    },
  };
}
