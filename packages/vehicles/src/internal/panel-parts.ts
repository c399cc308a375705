import type { Block, PanelRow, Text } from '@applejack/core';
import { z } from 'zod';
import type { VehicleModel } from '../contract.ts';
import type { Vehicle } from '../services.ts';
import type { Deps } from './deps.ts';
import { CannotAfford, NoneOwned } from './messages.ts';

const VEHICLES_A_PAGE = 20;

/** The input of a panel that lists a character's vehicles. */
export const Paging = z.object({ offset: z.int().nonnegative().default(0) });

/** A model's own picture, or else a car in its colour. */
export function pictureOf(model: VehicleModel | undefined): Pick<PanelRow, 'icon' | 'colour'> {
  return model?.icon ? { icon: model.icon } : { icon: 'vehicle.svg', colour: model?.colour };
}

export function whyNotPay({ economy }: Deps, characterId: string, price: number): Text | undefined {
  return economy.cashOf(characterId) < price ? CannotAfford({ price }) : undefined;
}

/** One page of vehicles. Past the end, it is the last page. */
export function pageOf(
  vehicles: readonly Vehicle[],
  wanted: number,
  rowOf: (vehicle: Vehicle) => PanelRow,
): Block {
  const [size, total] = [VEHICLES_A_PAGE, vehicles.length];
  const offset = Math.min(wanted, Math.floor(Math.max(total - 1, 0) / size) * size);
  const rows = vehicles.slice(offset, offset + size).map(rowOf);
  return { type: 'rows', rows, empty: NoneOwned(), page: { offset, size, total } };
}
