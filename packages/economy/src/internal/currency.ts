import { BadInput, defineMessage, defineTable } from '@applejack/core';
import { z } from 'zod';
import { MINT } from '../contract.ts';
import type { Deps } from './deps.ts';
import { Balances } from './ledger.ts';

/** The number of decimals that the stored amounts have. With no row it is 0. */
const Units = defineTable({
  name: 'economy.units',
  row: z.object({ id: z.literal('currency'), decimals: z.int() }),
});

/** Makes every message follow the town's currency. A locale may translate its format. */
export function useCurrency({ messages, settings: { currency } }: Deps): void {
  messages.setCurrency(defineMessage('economy.currency', currency.format)(), currency.decimals);
}

/** Refuses other decimals once money has been made, since they would change what all of it is worth. */
export function keepDecimals({ settings, store }: Deps): void {
  const units = store.open(Units);
  const stored = units.get('currency')?.decimals ?? 0;
  const { decimals } = settings.currency;
  if (decimals === stored) return;
  if (store.open(Balances).get(MINT)) {
    throw new BadInput(
      `economy.currency.decimals is ${decimals}, but this town's money was stored with ${stored}. ` +
        `The change would alter what every balance is worth. Set it back to ${stored}, or start a new world.`,
    );
  }
  store.transact('economy.set-decimals', () => units.put({ id: 'currency', decimals }));
}
