import { defineLuggage, type Luggage } from '@applejack/characters';
import { defineMessage } from '@applejack/core';
import { FareCollectors } from '@applejack/travel/contract';
import { z } from 'zod';
import { MINT, bankAccount, cashAccount } from '../contract.ts';
import { ReasonLabels } from '../services.ts';
import type { Deps } from './deps.ts';
import type { Ledger } from './ledger.ts';

/** The reason for which a traveller's money goes to this world's mint. */
export const DEPARTURE = 'travel.departure';
const [ARRIVAL, FARE, REFUND] = ['travel.arrival', 'travel.fare', 'travel.refund'];
const LABELS = {
  [DEPARTURE]: defineMessage('economy.reason-departure', 'Taken to another world'),
  [ARRIVAL]: defineMessage('economy.reason-arrival', 'Brought from a journey'),
  [FARE]: defineMessage('economy.reason-fare', 'Fare'),
  [REFUND]: defineMessage('economy.reason-fare-refund', 'Fare refunded'),
};

/** Such a movement has its other half in another world. */
export const crossesWorlds = (reason: string): boolean =>
  reason === DEPARTURE || reason === ARRIVAL;

const Amount = z.int().min(0).default(0);
const Purse = z.object({
  /** Those of the currency that the amounts are in. */
  decimals: z.int().min(0).max(4),
  cash: Amount,
  bank: Amount,
  /** A fare that is being given back. */
  refund: Amount,
});

/** Cash and savings leave through this world's mint, and enter through the next one's. Shared accounts stay. */
export function moneyLuggage({ settings }: Deps, ledger: Ledger): Luggage {
  const { decimals } = settings.currency;

  return defineLuggage({
    schema: Purse,

    pack(characterId, { isForced }) {
      function take(account: string): number {
        const amount = ledger.has(account) ? ledger.balanceOf(account) : 0;
        if (amount) (isForced ? ledger.restore : ledger.move)(account, MINT, amount, DEPARTURE);
        return amount;
      }
      return {
        decimals,
        cash: take(cashAccount(characterId)),
        bank: take(bankAccount(characterId)),
      };
    },

    unpack(characterId, purse, { isForced }) {
      // The same face value is `theirs` of the purse's units, and `ours` of this world's.
      const theirs = 10 ** Math.max(0, purse.decimals - decimals);
      const ours = 10 ** Math.max(0, decimals - purse.decimals);

      /** Gives what is too small for this currency, or too much for the account. */
      function give(account: string, amount: number, reason: string): number {
        ledger.open(account);
        const room = Math.max(0, settings.maxBalance - ledger.balanceOf(account));
        const lots = Math.min(Math.floor(amount / theirs), Math.floor(room / ours));
        if (lots) (isForced ? ledger.restore : ledger.move)(MINT, account, lots * ours, reason);
        return amount - lots * theirs;
      }
      const left = {
        cash: give(cashAccount(characterId), purse.cash, ARRIVAL),
        bank: give(bankAccount(characterId), purse.bank, ARRIVAL),
        refund: give(cashAccount(characterId), purse.refund, REFUND),
      };
      return left.cash || left.bank || left.refund ? { ...purse, ...left } : undefined;
    },
  });
}

/** Takes the fares of the travel module, if that runs. */
export function collectFares({ economy, registries, settings }: Deps): void {
  for (const [reason, label] of Object.entries(LABELS))
    registries.open(ReasonLabels).add({ reason, label: label() });
  registries.open(FareCollectors).add({
    priceOf: (characterId, route, listPrice) =>
      economy.priceOf({ characterId, reason: FARE, subject: route, listPrice }),
    whyNotCharge: (characterId, amount) => economy.whyNotCharge(characterId, amount),
    charge(characterId, refund) {
      economy.charge(characterId, refund, FARE);
      return { name: 'economy', contents: { decimals: settings.currency.decimals, refund } };
    },
  });
}
