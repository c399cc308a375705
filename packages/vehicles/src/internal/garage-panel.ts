import { definePanel, type PanelAction, type PanelRow, type Text } from '@applejack/core';
import {
  ChangePlate,
  CopyKey,
  FetchVehicle,
  GarageView,
  PutAway,
  RevokeKeys,
  TowVehicle,
} from '../contract.ts';
import type { Vehicle } from '../services.ts';
import { DealershipPanel } from './dealership-panel.ts';
import type { Deps } from './deps.ts';
import { feeOf, type Fee } from './fees.ts';
import { MAX_PLATE_LENGTH } from './fields.ts';
import type { Fleet } from './fleet.ts';
import { shownLitres } from './fuel.ts';
import { whyNotFetch } from './garage.ts';
import * as Say from './messages.ts';
import { Paging, pageOf, pictureOf, whyNotPay } from './panel-parts.ts';
import { createVenues } from './venues.ts';

const GaragePanel = definePanel({
  name: GarageView.name,
  title: Say.GarageTitle(),
  display: 'window',
  input: Paging,
});

export function showGarage(deps: Deps, fleet: Fleet): void {
  const { conditions, hud, vehicles } = deps;
  const { garagePlace } = deps.settings;
  const venues = createVenues(deps);

  const whyNotServe = (characterId: string): Text | undefined =>
    conditions.whyNot(characterId) ?? venues.whyNot(characterId, garagePlace);

  /** What every service that the garage charges for has. */
  function paid(
    { id: vehicleId, ownerId }: Vehicle,
    fee: Fee,
    labelOf: (values: { price: number }) => Text,
    obstacle?: Text,
  ): Pick<PanelAction, 'label' | 'input' | 'isQuiet' | 'unavailable'> {
    const price = feeOf(deps, ownerId, fee);
    const unavailable = whyNotServe(ownerId) ?? obstacle ?? whyNotPay(deps, ownerId, price);
    return { label: labelOf({ price }), input: { vehicleId }, isQuiet: true, unavailable };
  }

  function moves(vehicle: Vehicle): PanelAction[] {
    const { id: vehicleId, ownerId, driverId } = vehicle;
    const input = { vehicleId };
    if (vehicle.isGaraged) {
      const unavailable = whyNotServe(ownerId) ?? whyNotFetch(deps, fleet, ownerId);
      return [{ label: Say.FetchLabel(), command: FetchVehicle.name, input, unavailable }];
    }
    const occupied = driverId === null ? undefined : Say.Occupied();
    const unavailable =
      conditions.whyNot(ownerId, PutAway.tolerates) ??
      venues.whyNot(ownerId, garagePlace) ??
      (driverId === ownerId ? undefined : occupied) ??
      venues.whyNotParked(ownerId, vehicleId, garagePlace);
    return [
      { label: Say.ParkLabel(), command: PutAway.name, input, unavailable },
      { ...paid(vehicle, 'tow', Say.TowLabel, occupied), command: TowVehicle.name },
    ];
  }

  function rowOf(vehicle: Vehicle): PanelRow {
    const { id, ownerId, plate, isGaraged, litres } = vehicle;
    const model = fleet.model(vehicle.model);
    const copy = { ...paid(vehicle, 'key', Say.CopyKeyLabel), command: CopyKey.name };
    const changeLock = {
      ...paid(vehicle, 'lock', Say.ChangeLockLabel),
      command: RevokeKeys.name,
      ask: Say.ChangeLockQuestion({
        vehicle: fleet.labelOf(vehicle),
        price: feeOf(deps, ownerId, 'lock'),
      }),
      done: Say.LockChanged(),
    };
    return {
      id,
      title: fleet.nameOf(vehicle.model),
      ...pictureOf(model),
      details: [
        isGaraged ? Say.InGarage() : Say.InTown(),
        Say.FuelLevel({ litres: shownLitres(litres), tank: model?.tankLitres ?? 0 }),
        ...(vehicles.holdsKey(ownerId, id) ? [] : [Say.Keyless()]),
      ],
      value: plate,
      blocks: [
        {
          type: 'actions',
          actions: [...moves(vehicle), { ...copy, done: Say.KeyCopied() }, changeLock],
        },
        {
          type: 'form',
          ...paid(vehicle, 'plate', Say.ChangePlateLabel),
          command: ChangePlate.name,
          fields: [
            {
              name: 'plate',
              label: Say.PlateLabel(),
              kind: 'text',
              max: MAX_PLATE_LENGTH,
              isRequired: true,
            },
          ],
        },
      ],
    };
  }

  hud.addTool(GaragePanel, { icon: 'tools/vehicles.svg', key: 'V', order: 50 });
  hud.register(GaragePanel, ({ actor: { characterId }, input: { offset } }) => {
    const owned = vehicles.ownedBy(characterId);
    return [
      ...(owned.length ? venues.note(characterId, garagePlace) : []),
      pageOf(owned, offset, rowOf),
      {
        type: 'actions',
        actions: [{ label: Say.BrowseLabel(), panel: DealershipPanel.name, isQuiet: true }],
      },
    ];
  });
}
