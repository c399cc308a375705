import { definePanel, type Text } from '@applejack/core';
import { carriedId } from '@applejack/inventory';
import {
  CurrentVehicleView,
  GarageView,
  GetOut,
  KEY_ITEM,
  KeysView,
  ModelsView,
  OwnedVehiclesView,
} from '../contract.ts';
import type { Deps } from './deps.ts';
import { feeOf, type Fee } from './fees.ts';
import type { Fleet } from './fleet.ts';
import { fits } from './keys.ts';
import { FuelLabel, GetOutLabel } from './messages.ts';
import { priceOf, resaleOf } from './ownership.ts';

const Dashboard = definePanel({
  name: 'vehicles.dashboard',
  title: FuelLabel(),
  area: 'status',
  order: 60,
});

type KeyRing = (characterId: string) => { stackId: string; vehicleId: string; label: Text }[];

/** Lists the keys that a character carries and that fit a vehicle. */
export function createKeyRing({ inventory, views }: Deps, fleet: Fleet): KeyRing {
  return views.memo((characterId) =>
    inventory.allIn(carriedId(characterId)).flatMap((stack) => {
      const { vehicleId } = stack.metadata;
      const row =
        stack.item === KEY_ITEM && typeof vehicleId === 'string' && fleet.rows.get(vehicleId);
      if (!row || !fits(stack, row)) return [];
      return [
        {
          stackId: stack.id,
          vehicleId: row.id,
          label: fleet.labelOf(row),
        },
      ];
    }),
  );
}

export function showVehicles(deps: Deps, fleet: Fleet): void {
  const { clock, hud, messages, passengers, settings, vehicles, views } = deps;
  const keyRing = createKeyRing(deps, fleet);
  const nameOf = (model: string, locale?: string): string =>
    messages.format(fleet.nameOf(model), locale);
  const tankOf = (model: string): number => fleet.model(model)?.tankLitres ?? 0;
  const rateOf = (vehicleId: string): number => -fleet.require(vehicleId).fuel.perMinute / 60;

  views.provide(OwnedVehiclesView, ({ actor }) => ({
    vehicles: vehicles.ownedBy(actor.characterId),
  }));

  views.provide(ModelsView, ({ actor: { characterId, locale } }) => ({
    place: settings.place,
    models: fleet
      .models()
      .map((model) => ({
        ...model,
        name: nameOf(model.id, locale),
        price: characterId === undefined ? model.price : priceOf(deps, characterId, model),
      }))
      .sort((a, b) => a.price - b.price),
  }));

  views.provide(KeysView, ({ actor: { characterId, locale } }) => ({
    keys: keyRing(characterId).map((key) => ({
      ...key,
      label: messages.format(key.label, locale),
    })),
  }));

  views.provide(GarageView, ({ actor: { characterId, locale } }) => {
    const fee = (name: Fee): number => feeOf(deps, characterId, name);
    return {
      place: settings.garagePlace,
      maxOut: settings.maxOutPerCharacter,
      prices: {
        key: fee('key'),
        lock: fee('lock'),
        plate: fee('plate'),
        tow: fee('tow'),
        litre: fee('litre'),
      },
      vehicles: vehicles.ownedBy(characterId).map((vehicle) => ({
        ...vehicle,
        name: nameOf(vehicle.model, locale),
        icon: fleet.model(vehicle.model)?.icon,
        tankLitres: tankOf(vehicle.model),
        resalePrice: resaleOf(deps, fleet.require(vehicle.id)),
        hasKey: vehicles.holdsKey(characterId, vehicle.id),
      })),
    };
  });

  views.provide(CurrentVehicleView, ({ actor: { characterId, locale } }) => {
    const vehicle = vehicles.occupiedBy(characterId);
    if (!vehicle?.driverId) return { vehicle: null };
    return {
      vehicle: {
        ...vehicle,
        driverId: vehicle.driverId,
        name: nameOf(vehicle.model, locale),
        passengerIds: passengers.of(vehicle.driverId),
        tankLitres: tankOf(vehicle.model),
        litresPerSecond: rateOf(vehicle.id),
        atMs: clock.now(),
      },
    };
  });

  hud.register(Dashboard, ({ actor: { characterId } }) => {
    const vehicle = vehicles.occupiedBy(characterId);
    if (!vehicle) return null;
    const drift = { perSecond: rateOf(vehicle.id), atMs: clock.now() };
    return [
      {
        type: 'bar',
        label: FuelLabel(),
        value: vehicle.litres,
        max: Math.max(tankOf(vehicle.model), vehicle.litres, 1),
        drift,
      },
      { type: 'button', label: GetOutLabel(), command: GetOut.name },
    ];
  });
}
