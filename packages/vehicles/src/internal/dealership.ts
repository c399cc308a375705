import {
  Commands,
  Content,
  Log,
  Messages,
  Views,
  phrase,
  type ServiceResolver,
} from '@applejack/core';
import { World } from '@applejack/world';
import { BuyVehicle, ModelsView, OwnedVehiclesView, VehicleKind } from '../contract.ts';
import { Vehicles } from '../services.ts';
import type { Settings } from './settings.ts';

export function serveDealership(services: ServiceResolver, { place }: Settings): void {
  const messages = services.getRequiredService(Messages);
  const vehicles = services.getRequiredService(Vehicles);
  const views = services.getRequiredService(Views);
  const world = services.getRequiredService(World);
  const models = services.getRequiredService(Content).open(VehicleKind);

  services.getRequiredService(Commands).handle(BuyVehicle, ({ actor: { characterId }, input }) => {
    world.requireAt(characterId, place);
    return { vehicleId: vehicles.buy(characterId, input.model).id };
  });

  views.provide(OwnedVehiclesView, ({ actor }) => ({
    vehicles: vehicles.ownedBy(actor.characterId),
  }));

  views.provide(ModelsView, ({ actor: { locale } }) => ({
    place,
    models: models
      .all()
      .toSorted((a, b) => a.price - b.price)
      .map(({ id, name, price }) => ({
        id,
        name: messages.format(phrase(`vehicles.${id}.name`, name), locale),
        price,
      })),
  }));
}

/** It does not stop the boot, since a plugin that starts afterwards may add the place. */
export function warnIfPlaceIsMissing(services: ServiceResolver, { place }: Settings): void {
  const models = services.getRequiredService(Content).open(VehicleKind);
  if (!models.all().length || services.getRequiredService(World).place(place)) return;
  services
    .getRequiredService(Log)
    .warn(
      `The map has no place "${place}", so nobody can buy a vehicle. Add it, or change the setting vehicles.place.`,
    );
}
