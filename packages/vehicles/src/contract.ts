import {
  defineCancellableEvent,
  defineCommand,
  defineContentKind,
  defineEvent,
  defineView,
} from '@applejack/core';
import { z } from 'zod';

/** The id of the item that opens a vehicle. Its metadata is `{ vehicleId }`. */
export const KEY_ITEM = 'vehicle-key';

/** The models on sale, under the key `vehicles` in a content file. */
export const VehicleKind = defineContentKind({
  name: 'vehicles',
  schema: z.object({
    name: z.string().min(1).max(100),
    price: z.int().min(0).max(1_000_000_000),
  }),
});

const Purchase = z.object({ characterId: z.string(), model: z.string(), price: z.int() });

/** A character is about to buy a vehicle. */
export const PurchasingVehicle = defineCancellableEvent('vehicles.purchasing', Purchase);

/** A character bought a vehicle. Its key is minted in the same commit. */
export const VehiclePurchased = defineEvent(
  'vehicles.purchased',
  Purchase.extend({ vehicleId: z.string() }),
);

/** A vehicle went with its deleted owner. Its keys open nothing from then on. */
export const VehicleRemoved = defineEvent(
  'vehicles.removed',
  z.object({ vehicleId: z.string(), model: z.string(), ownerId: z.string() }),
);

/** The buyer must be at the place that `vehicles.models` names. */
export const BuyVehicle = defineCommand({
  name: 'vehicles.buy',
  description: 'Buy a vehicle, and get its key',
  input: z.object({ model: z.string().min(1).max(100) }),
  output: z.object({ vehicleId: z.string() }),
});

/** Giving a key away does not give the vehicle away. */
export const OwnedVehiclesView = defineView({
  name: 'vehicles.owned',
  description: 'The vehicles that you own',
  output: z.object({ vehicles: z.array(z.object({ id: z.string(), model: z.string() })) }),
});

/** Cheapest first. */
export const ModelsView = defineView({
  name: 'vehicles.models',
  description: 'The vehicles on sale, and the place that sells them',
  actor: 'any',
  output: z.object({
    models: z.array(z.object({ id: z.string(), name: z.string(), price: z.int() })),
    place: z.string(),
  }),
});
