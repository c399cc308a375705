import { definePanel, type PanelRow, type Text } from '@applejack/core';
import { BuyVehicle, SellVehicle, type VehicleModel } from '../contract.ts';
import type { Vehicle } from '../services.ts';
import type { Deps } from './deps.ts';
import type { Fleet } from './fleet.ts';
import * as Say from './messages.ts';
import { priceOf, resaleOf, whyNotOwnMore, whyNotSell } from './ownership.ts';
import { Paging, pageOf, pictureOf, whyNotPay } from './panel-parts.ts';
import { createVenues } from './venues.ts';

const KM_AN_HOUR = 3.6;

export const DealershipPanel = definePanel({
  name: 'vehicles.dealership',
  title: Say.DealershipTitle(),
  display: 'window',
  input: Paging,
});

export function showDealership(deps: Deps, fleet: Fleet): void {
  const { conditions, hud, vehicles } = deps;
  const { place } = deps.settings;
  const venues = createVenues(deps);

  const whyNotDeal = (characterId: string): Text | undefined =>
    conditions.whyNot(characterId) ?? venues.whyNot(characterId, place);

  function offer(characterId: string, model: VehicleModel, price: number): PanelRow {
    const name = fleet.nameOf(model.id);
    return {
      id: model.id,
      title: name,
      ...pictureOf(model),
      details: [
        Say.Speed({ speed: Math.round(model.metresPerSecond * KM_AN_HOUR) }),
        Say.Seats({ seats: model.seats }),
        Say.Load({ weight: model.trunk.maxWeight }),
      ],
      actions: [
        {
          label: Say.BuyLabel({ price }),
          command: BuyVehicle.name,
          input: { model: model.id },
          done: Say.Bought({ name }),
          unavailable:
            whyNotDeal(characterId) ??
            whyNotOwnMore(deps, fleet, characterId) ??
            whyNotPay(deps, characterId, price),
        },
      ],
    };
  }

  function tradeIn({ id: vehicleId, model, ownerId, plate, isGaraged }: Vehicle): PanelRow {
    const row = fleet.require(vehicleId);
    const sale = { vehicle: fleet.labelOf(row), price: resaleOf(deps, row) };
    return {
      id: vehicleId,
      title: fleet.nameOf(model),
      details: [plate],
      actions: [
        {
          label: Say.SellLabel({ price: sale.price }),
          command: SellVehicle.name,
          input: { vehicleId },
          isQuiet: true,
          ask: Say.SellQuestion(sale),
          done: Say.Sold(sale),
          unavailable:
            whyNotDeal(ownerId) ??
            (isGaraged ? undefined : venues.whyNotParked(ownerId, vehicleId, place)) ??
            whyNotSell(deps, row),
        },
      ],
    };
  }

  hud.register(DealershipPanel, ({ actor: { characterId }, input: { offset } }) => [
    ...venues.note(characterId, place),
    {
      type: 'rows',
      empty: Say.NoneOnSale(),
      rows: fleet
        .models()
        .map((model) => ({ model, price: priceOf(deps, characterId, model) }))
        .sort((a, b) => a.price - b.price)
        .map(({ model, price }) => offer(characterId, model, price)),
    },
    {
      type: 'section',
      title: Say.OwnedTitle(),
      blocks: [pageOf(vehicles.ownedBy(characterId), offset, tradeIn)],
    },
  ]);
}
