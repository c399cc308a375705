import { Advertise } from '../contract.ts';
import type { Deps } from './deps.ts';

export function advertPriceOf({ economy, settings }: Deps, characterId: string): number {
  return economy.priceOf({ characterId, reason: Advertise.name, listPrice: settings.advertPrice });
}
