import {
  asset,
  defineCancellableEvent,
  defineCommand,
  defineContentKind,
  defineEvent,
  defineView,
  type EntryOf,
} from '@applejack/core';
import { z } from 'zod';
import { Plate } from './internal/fields.ts';

/** The id of the item that opens a vehicle. Its metadata is `{ vehicleId, lock? }`. */
export const KEY_ITEM = 'vehicle-key';

/** The condition of one who is behind the wheel. */
export const DRIVING = 'driving';

/** The kind of thing that a vehicle on the map is. */
export const VEHICLE_KIND = 'vehicles.vehicle';

/** The kind of container that a trunk is. Its key is the vehicle's id. */
export const TRUNK_KIND = 'vehicles.trunk';

/** The id of a vehicle's trunk, for the inventory's commands and views. */
export const trunkId = (vehicleId: string): string => `${TRUNK_KIND}:${vehicleId}`;

/** The models on sale, under the key `vehicles` in a content file. */
export const VehicleKind = defineContentKind({
  name: 'vehicles',
  schema: z.object({
    name: z.string().min(1).max(100),
    price: z.int().min(0).max(1_000_000_000),
    metresPerSecond: z.number().positive().max(100).default(12),
    /** With the driver's. */
    seats: z.int().min(1).max(100).default(4),
    tankLitres: z.number().positive().max(10_000).default(40),
    /** While it moves. With 0 it needs no fuel. */
    litresPerMinute: z.number().min(0).max(10_000).default(2),
    trunk: z
      .object({
        slots: z.int().min(1).max(1000).default(12),
        maxWeight: z.number().min(0).max(1_000_000).default(60),
      })
      .prefault({}),
    colour: z
      .string()
      .regex(/^#[0-9a-f]{6}$/i, 'a colour is written as "#rrggbb"')
      .default('#b8433a'),
    /** A picture in `public/`, from above and facing right. An entry holds its URL. */
    icon: asset('picture').optional(),
    lengthMetres: z.number().min(0.5).max(20).default(3.6),
    widthMetres: z.number().min(0.5).max(5).default(1.7),
  }),
});

/** The definition of a model. */
export type VehicleModel = EntryOf<typeof VehicleKind>;

const Purchase = z.object({ characterId: z.string(), model: z.string(), price: z.int() });

/** A character is about to buy a vehicle. */
export const PurchasingVehicle = defineCancellableEvent('vehicles.purchasing', Purchase);

/** A character bought a vehicle. Its key is minted in the same commit. */
export const VehiclePurchased = defineEvent(
  'vehicles.purchased',
  Purchase.extend({ vehicleId: z.string() }),
);

/** A vehicle was sold, or went with its deleted owner. Its keys open nothing from then on. */
export const VehicleRemoved = defineEvent(
  'vehicles.removed',
  z.object({ vehicleId: z.string(), model: z.string(), ownerId: z.string() }),
);

const About = z.object({ vehicleId: z.string() });
const Sale = Purchase.extend(About.shape);
const Key = About.extend({ characterId: z.string() });
const Lock = About.extend({ isLocked: z.boolean() });
const NewPlate = About.extend({ plate: z.string() });
const Seat = Key.extend({ isDriver: z.boolean() });
const Fill = About.extend({ litres: z.number() });

/** A vehicle is about to be sold back. */
export const SellingVehicle = defineCancellableEvent('vehicles.selling', Sale);

/** A vehicle was sold back. `vehicles.removed` follows. */
export const VehicleSold = defineEvent('vehicles.sold', Sale);

/** A key is about to be made for a character. */
export const IssuingKey = defineCancellableEvent('vehicles.issuing-key', Key);

/** A key was made for a character. */
export const KeyIssued = defineEvent('vehicles.key-issued', Key);

/** A vehicle's keys are about to stop fitting. */
export const RevokingKeys = defineCancellableEvent('vehicles.revoking-keys', About);

/** A vehicle's keys stopped fitting. A new one for its owner follows. */
export const KeysRevoked = defineEvent('vehicles.keys-revoked', About);

/** A vehicle is about to be locked or unlocked. */
export const ChangingVehicleLock = defineCancellableEvent('vehicles.changing-lock', Lock);

/** A vehicle was locked or unlocked. */
export const VehicleLockChanged = defineEvent('vehicles.lock-changed', Lock);

/** A plate is about to be changed. */
export const ChangingPlate = defineCancellableEvent('vehicles.changing-plate', NewPlate);

/** A plate was changed. */
export const PlateChanged = defineEvent('vehicles.plate-changed', NewPlate);

/** A character is about to get in. */
export const EnteringVehicle = defineCancellableEvent('vehicles.entering', Seat);

/** A character got in. */
export const VehicleEntered = defineEvent('vehicles.entered', Seat);

/** A character got out, or was put out. */
export const VehicleLeft = defineEvent('vehicles.left', Seat);

/** Fuel is about to go in. */
export const Refuelling = defineCancellableEvent('vehicles.refuelling', Fill);

/** Fuel went in. */
export const VehicleRefuelled = defineEvent('vehicles.refuelled', Fill);

/** A vehicle is about to go into the garage. */
export const PuttingAway = defineCancellableEvent('vehicles.putting-away', About);

/** A vehicle went into the garage. */
export const VehiclePutAway = defineEvent('vehicles.put-away', About);

/** A vehicle is about to come out of the garage. */
export const FetchingVehicle = defineCancellableEvent('vehicles.fetching', About);

/** A vehicle came out of the garage. */
export const VehicleFetched = defineEvent('vehicles.fetched', About);

/** The buyer must be at the place that `vehicles.models` names. */
export const BuyVehicle = defineCommand({
  name: 'vehicles.buy',
  description: 'Buy a vehicle, and get its key',
  input: z.object({ model: z.string().min(1).max(100) }),
  output: z.object({ vehicleId: z.string() }),
});

const Chosen = z.object({ vehicleId: z.string().min(1).max(100) });

/** Its owner must be at the dealership, and it must be parked there or in the garage. */
export const SellVehicle = defineCommand({
  name: 'vehicles.sell',
  description: 'Sell a vehicle back to the dealership',
  output: z.object({ price: z.int() }),
  input: Chosen,
});

/** For its owner, at the garage. */
export const CopyKey = defineCommand({
  name: 'vehicles.copy-key',
  description: 'Buy another key to your vehicle',
  input: Chosen,
});

/** `to` is a character within reach. */
export const GiveKey = defineCommand({
  name: 'vehicles.give-key',
  description: 'Hand over one of your keys to a vehicle',
  input: Chosen.extend({ to: z.string().min(1).max(100) }),
});

/** For its owner, at the garage, wherever the vehicle is. */
export const RevokeKeys = defineCommand({
  name: 'vehicles.revoke-keys',
  description: 'Change the locks, so that only your new key fits',
  input: Chosen,
});

/** For its owner, at the garage. */
export const ChangePlate = defineCommand({
  name: 'vehicles.change-plate',
  description: 'Buy a new plate for your vehicle',
  input: Chosen.extend({ plate: Plate }),
});

/** It needs a key, and reach. */
export const LockVehicle = defineCommand({
  name: 'vehicles.lock',
  description: 'Lock or unlock a vehicle',
  tolerates: [DRIVING],
  input: Chosen.extend({ isLocked: z.boolean() }),
});

/** It needs a key, and reach. From then on `world.steer` and `world.walk` drive. */
export const Drive = defineCommand({
  name: 'vehicles.drive',
  description: 'Get behind the wheel',
  input: Chosen,
});

/** The vehicle must be within reach, and unlocked unless you have a key. */
export const Ride = defineCommand({
  name: 'vehicles.ride',
  description: 'Ride along with a driver',
  input: Chosen,
});

/** A driver always can. A passenger cannot while in any condition. */
export const GetOut = defineCommand({
  name: 'vehicles.get-out',
  description: 'Get out of the vehicle',
  alias: 'getout',
  tolerates: 'all',
});

/** At the fuel station. Without `litres`, it buys all that fits and that you can pay for. */
export const Refuel = defineCommand({
  name: 'vehicles.refuel',
  description: 'Buy fuel for a vehicle within reach',
  tolerates: [DRIVING],
  output: z.object({ litres: z.number(), price: z.int() }),
  input: Chosen.extend({ litres: z.number().positive().max(10_000).optional() }),
});

/** For its owner or its driver, with the vehicle at the garage. */
export const PutAway = defineCommand({
  name: 'vehicles.put-away',
  description: 'Put a vehicle in the garage',
  tolerates: [DRIVING],
  input: Chosen,
});

/** For its owner, at the garage. */
export const FetchVehicle = defineCommand({
  name: 'vehicles.fetch',
  description: 'Bring your vehicle out of the garage',
  input: Chosen,
});

/** For its owner, at the garage, unless someone is driving it. */
export const TowVehicle = defineCommand({
  name: 'vehicles.tow',
  description: 'Have your vehicle towed to the garage',
  input: Chosen,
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
    models: z.array(
      z.object({
        id: z.string(),
        name: z.string(),
        price: z.int(),
        metresPerSecond: z.number(),
        seats: z.int(),
        tankLitres: z.number(),
        trunk: z.object({ slots: z.int(), maxWeight: z.number() }),
        colour: z.string(),
        icon: z.string().optional(),
      }),
    ),
    place: z.string(),
  }),
});

/** Fuel is as of the last change. */
export const GarageView = defineView({
  name: 'vehicles.garage',
  description: 'Your vehicles, what each would sell for, and what the garage charges',
  output: z.object({
    vehicles: z.array(
      z.object({
        id: z.string(),
        model: z.string(),
        name: z.string(),
        icon: z.string().optional(),
        plate: z.string(),
        isGaraged: z.boolean(),
        litres: z.number(),
        tankLitres: z.number(),
        resalePrice: z.int(),
        hasKey: z.boolean(),
      }),
    ),
    place: z.string(),
    maxOut: z.int(),
    prices: z.object({ key: z.int(), lock: z.int(), plate: z.int(), tow: z.int(), litre: z.int() }),
  }),
});

/** It tells a character's keys apart. */
export const KeysView = defineView({
  name: 'vehicles.keys',
  description: 'The keys that you carry and that fit a vehicle',
  output: z.object({
    keys: z.array(z.object({ stackId: z.string(), vehicleId: z.string(), label: z.string() })),
  }),
});

/** `litres` is as of the world time `atMs`, and a client carries on from there. */
export const CurrentVehicleView = defineView({
  name: 'vehicles.current',
  description: 'The vehicle that you are in',
  output: z.object({
    vehicle: z
      .object({
        id: z.string(),
        name: z.string(),
        plate: z.string(),
        isLocked: z.boolean(),
        driverId: z.string(),
        passengerIds: z.array(z.string()),
        litres: z.number(),
        tankLitres: z.number(),
        litresPerSecond: z.number(),
        atMs: z.number(),
      })
      .nullable(),
  }),
});
