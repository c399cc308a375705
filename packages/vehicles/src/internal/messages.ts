import { defineMessage, phrase, type Phrase, type Text } from '@applejack/core';

type Priced = Record<'price', number>;
type OfVehicle = Record<'vehicle', Text>;

export const UnknownModel = defineMessage<{ model: string }>(
  'vehicles.unknown-model',
  'No vehicle "{model}" is on sale.',
);

export const TooMany = defineMessage<{ max: number }>(
  'vehicles.too-many',
  'You can own {max, plural, one {# vehicle} other {# vehicles}} at most.',
);

export const UnknownVehicle = defineMessage('vehicles.unknown', 'There is no such vehicle.');
export const NotOwner = defineMessage('vehicles.not-owner', 'That vehicle is not yours.');
export const Inert = defineMessage('vehicles.inert', 'That model is out of service.');
export const Occupied = defineMessage('vehicles.occupied', 'Someone is driving it.');
export const TrunkNotEmpty = defineMessage('vehicles.trunk-not-empty', 'Empty its trunk first.');
export const InvalidPlate = defineMessage(
  'vehicles.invalid-plate',
  'A plate is 1 to 10 letters, digits, spaces and hyphens.',
);
export const InvalidLitres = defineMessage(
  'vehicles.invalid-litres',
  'An amount of fuel is a number above 0.',
);
export const NothingToFill = defineMessage(
  'vehicles.nothing-to-fill',
  'No vehicle within reach needs fuel.',
);
export const OutOfFuel = defineMessage('vehicles.out-of-fuel', 'The tank is empty.');
export const TankFull = defineMessage('vehicles.tank-full', 'The tank is full.');
export const Poured = defineMessage<{ litres: number }>(
  'vehicles.poured',
  'You put in {litres, number} L of fuel.',
);
export const FuelBought = defineMessage<{ litres: number; price: number }>(
  'vehicles.fuel-bought',
  'You put in {litres, number} L of fuel for ${price, number}.',
);
export const AlreadyInside = defineMessage(
  'vehicles.already-inside',
  'You are in a vehicle already.',
);
export const NotInside = defineMessage('vehicles.not-inside', 'You are not in a vehicle.');
export const Driving = defineMessage('vehicles.driving', 'You cannot do that while driving.');
export const Garaged = defineMessage('vehicles.garaged', 'That vehicle is in the garage.');
export const AlreadyOut = defineMessage('vehicles.already-out', 'That vehicle is out already.');
export const NoDriver = defineMessage('vehicles.no-driver', 'Nobody is driving it.');
export const NoSeat = defineMessage('vehicles.no-seat', 'Every seat is taken.');
export const NoKey = defineMessage('vehicles.no-key', 'You have no key that fits.');
export const Locked = defineMessage('vehicles.locked', 'It is locked.');
export const NotParkedHere = defineMessage(
  'vehicles.not-parked-here',
  'Bring the vehicle here first.',
);
export const TooManyOut = defineMessage<{ max: number }>(
  'vehicles.too-many-out',
  'You can have {max, plural, one {# vehicle} other {# vehicles}} out at a time.',
);
export const VehicleLabel = defineMessage<{ name: Text; plate: string }>(
  'vehicles.label',
  '{name} ({plate})',
);
export const FuelLabel = defineMessage('vehicles.fuel', 'Fuel');
export const DriveLabel = defineMessage('vehicles.actions.drive', 'Drive');
export const RideLabel = defineMessage('vehicles.actions.ride', 'Ride along');
export const GetOutLabel = defineMessage('vehicles.actions.get-out', 'Get out');
export const LockLabel = defineMessage('vehicles.actions.lock', 'Lock');
export const UnlockLabel = defineMessage('vehicles.actions.unlock', 'Unlock');
export const TrunkLabel = defineMessage('vehicles.actions.trunk', 'Open the trunk');
export const RefuelLabel = defineMessage<{ price: number }>(
  'vehicles.actions.refuel',
  'Fill up (${price} a litre)',
);
export const PutAwayLabel = defineMessage('vehicles.actions.put-away', 'Put it in the garage');
export const DealershipLabel = defineMessage(
  'vehicles.actions.dealership',
  'Buy or sell a vehicle',
);
export const GarageLabel = defineMessage('vehicles.actions.garage', 'Use the garage');
export const GiveKeyLabel = defineMessage<{ vehicle: Text }>(
  'vehicles.actions.give-key',
  'Give a key: {vehicle}',
);

export const GiveKeyQuestion = defineMessage<OfVehicle & { name: string }>(
  'vehicles.questions.give-key',
  'Give {name} a key to {vehicle}?',
);
export const RefuelQuestion = defineMessage<OfVehicle & Priced>(
  'vehicles.questions.refuel',
  'Fill up {vehicle} at ${price, number} a litre?',
);
export const SellQuestion = defineMessage<OfVehicle & Priced>(
  'vehicles.questions.sell',
  'Sell {vehicle} for ${price, number}?',
);
export const ChangeLockQuestion = defineMessage<OfVehicle & Priced>(
  'vehicles.questions.change-lock',
  'Change the lock of {vehicle} for ${price, number}? You get a new key, and no other will fit.',
);

export const CannotAfford = defineMessage<Priced>(
  'vehicles.cannot-afford',
  'You need ${price, number} in cash.',
);
export const NoVenue = defineMessage('vehicles.no-venue', 'This town has no place for that.');
export const KeyInOwnTrunk = defineMessage(
  'vehicles.key-in-own-trunk',
  'A key cannot go in the trunk that it opens.',
);
export const KeyRevoked = defineMessage<OfVehicle>(
  'vehicles.key-revoked',
  'Your key to {vehicle} no longer fits.',
);
export const Bought = defineMessage<{ name: Text }>('vehicles.bought', 'Bought: {name}');
export const Sold = defineMessage<OfVehicle & Priced>(
  'vehicles.sold',
  'You sold {vehicle} for ${price, number}.',
);
export const KeyCopied = defineMessage('vehicles.key-copied', 'The key is copied.');
export const LockChanged = defineMessage('vehicles.lock-changed', 'The old keys no longer fit.');

export const DealershipTitle = defineMessage('vehicles.dealership.title', 'Dealership');
export const OwnedTitle = defineMessage('vehicles.dealership.owned', 'Your vehicles');
export const NoneOnSale = defineMessage('vehicles.dealership.empty', 'Nothing is for sale here.');
export const Speed = defineMessage<{ speed: number }>(
  'vehicles.dealership.speed',
  '{speed, number} km/h',
);
export const Seats = defineMessage<{ seats: number }>(
  'vehicles.dealership.seats',
  '{seats, plural, one {# seat} other {# seats}}',
);
export const Load = defineMessage<{ weight: number }>(
  'vehicles.dealership.load',
  '{weight, number} kg',
);
export const BuyLabel = defineMessage<Priced>('vehicles.actions.buy', 'Buy for ${price, number}');
export const SellLabel = defineMessage<Priced>(
  'vehicles.actions.sell',
  'Sell for ${price, number}',
);

export const GarageTitle = defineMessage('vehicles.garage.title', 'Vehicles');
export const NoneOwned = defineMessage('vehicles.garage.empty', 'You own no vehicle.');
export const InGarage = defineMessage('vehicles.garage.in', 'In the garage');
export const InTown = defineMessage('vehicles.garage.out', 'Out in the town');
export const Keyless = defineMessage('vehicles.garage.keyless', 'You have no key');
export const FuelLevel = defineMessage<{ litres: number; tank: number }>(
  'vehicles.garage.fuel',
  '{litres, number} / {tank, number} L',
);
export const PlateLabel = defineMessage('vehicles.garage.plate', 'New plate');
export const FetchLabel = defineMessage('vehicles.actions.fetch', 'Fetch');
export const ParkLabel = defineMessage('vehicles.actions.park', 'Put away');
export const TowLabel = defineMessage<Priced>('vehicles.actions.tow', 'Tow in (${price, number})');
export const CopyKeyLabel = defineMessage<Priced>(
  'vehicles.actions.copy-key',
  'Copy key (${price, number})',
);
export const ChangeLockLabel = defineMessage<Priced>(
  'vehicles.actions.change-lock',
  'Change the lock (${price, number})',
);
export const ChangePlateLabel = defineMessage<Priced>(
  'vehicles.actions.change-plate',
  'Change plate (${price, number})',
);
export const BrowseLabel = defineMessage('vehicles.actions.browse', 'See the cars');

/** How statements word each reason for which this module moves money. */
export const REASONS: Readonly<Record<string, Phrase>> = {
  'vehicles.buy': phrase('vehicles.reasons.buy', 'Vehicle bought'),
  'vehicles.sell': phrase('vehicles.reasons.sell', 'Vehicle sold'),
  'vehicles.copy-key': phrase('vehicles.reasons.copy-key', 'Key copied'),
  'vehicles.revoke-keys': phrase('vehicles.reasons.revoke-keys', 'Lock changed'),
  'vehicles.change-plate': phrase('vehicles.reasons.plate', 'Plate changed'),
  'vehicles.tow': phrase('vehicles.reasons.tow', 'Tow truck'),
  'vehicles.refuel': phrase('vehicles.reasons.refuel', 'Fuel'),
};
