import { CharacterDeleted, Characters } from '@applejack/characters';
import {
  Content,
  EventBus,
  Random,
  Refusal,
  Store,
  defineTable,
  type ServiceResolver,
} from '@applejack/core';
import { Economy } from '@applejack/economy';
import { Inventory, carriedId } from '@applejack/inventory';
import { z } from 'zod';
import {
  KEY_ITEM,
  PurchasingVehicle,
  VehicleKind,
  VehiclePurchased,
  VehicleRemoved,
} from '../contract.ts';
import type { Vehicle, Vehicles } from '../services.ts';
import { TooMany, UnknownModel } from './messages.ts';
import type { Settings } from './settings.ts';

const VehicleRows = defineTable({
  name: 'vehicles.vehicles',
  row: z.object({ id: z.string(), model: z.string(), ownerId: z.string() }),
  indexes: { owner: ({ ownerId }) => ownerId },
});

export function createVehicles(services: ServiceResolver, settings: Settings): Vehicles {
  const characters = services.getRequiredService(Characters);
  const economy = services.getRequiredService(Economy);
  const events = services.getRequiredService(EventBus);
  const inventory = services.getRequiredService(Inventory);
  const random = services.getRequiredService(Random);
  const store = services.getRequiredService(Store);
  const models = services.getRequiredService(Content).provide(VehicleKind);
  const rows = store.open(VehicleRows);

  events.subscribe(
    CharacterDeleted,
    ({ characterId }) => {
      for (const { id, model, ownerId } of rows.find('owner', characterId)) {
        rows.delete(id);
        events.publish(VehicleRemoved, { vehicleId: id, model, ownerId });
      }
    },
    { delivery: 'atomic' },
  );

  return {
    get: (vehicleId) => rows.get(vehicleId),
    ownedBy: (characterId) => rows.find('owner', characterId),

    buy(characterId, model): Vehicle {
      characters.require(characterId);
      const price = models.get(model)?.price;
      if (price === undefined) throw new Refusal(UnknownModel({ model }));
      const max = settings.maxPerCharacter;
      if (rows.count('owner', characterId) >= max) throw new Refusal(TooMany({ max }));

      return store.transact('vehicles.buy', () => {
        events.propose(PurchasingVehicle, { characterId, model, price });
        if (price) economy.charge(characterId, price, 'vehicles.buy');
        const vehicle = rows.put({ id: random.id(), model, ownerId: characterId });
        events.publish(VehiclePurchased, { characterId, model, price, vehicleId: vehicle.id });
        return vehicle;
      });
    },

    holdsKey: (characterId, vehicleId) =>
      rows.get(vehicleId) !== undefined &&
      inventory
        .allIn(carriedId(characterId))
        .some(({ item, metadata }) => item === KEY_ITEM && metadata.vehicleId === vehicleId),
  };
}
