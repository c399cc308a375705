import { defineService } from '@applejack/core';
import type { Shop } from './content.ts';

/** Buys and sells for cash. It works for offline characters, and checks neither place nor job. */
export interface Shops {
  get(shop: string): Shop | undefined;
  /** How many could be bought now: `Infinity` with no limit, and 0 for what is not for sale. */
  stockOf(shop: string, item: string): number;
  /** Gives what it cost. */
  buy(characterId: string, shop: string, item: string, count: number): number;
  /** Gives what it fetched. */
  sell(characterId: string, shop: string, stackId: string, count: number): number;
}
export const Shops = defineService<Shops>('Shops');

/** The trades that are open. Nothing leaves either side until the swap. */
export interface Trades {
  partnerOf(characterId: string): string | undefined;
  /** Ends a character's trade and withdraws its request, if it has either. */
  cancel(characterId: string): void;
}
export const Trades = defineService<Trades>('Trades');
