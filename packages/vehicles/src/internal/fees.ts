import { ChangePlate, CopyKey, Refuel, RevokeKeys, TowVehicle } from '../contract.ts';
import type { Deps } from './deps.ts';

const REASONS = {
  key: CopyKey.name,
  lock: RevokeKeys.name,
  plate: ChangePlate.name,
  tow: TowVehicle.name,
  litre: Refuel.name,
};
export type Fee = keyof typeof REASONS;

export function feeOf({ economy, settings }: Deps, characterId: string, fee: Fee): number {
  return economy.priceOf({ characterId, reason: REASONS[fee], listPrice: settings[`${fee}Price`] });
}
