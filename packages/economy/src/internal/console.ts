import { Gauges, MONEY_SUPPLY, NameSources, Traces } from '@applejack/console/contract';
import { MINT } from '../contract.ts';
import type { Deps } from './deps.ts';
import { SharedAccounts } from './tables.ts';
import { createMoneyTrace } from './trace.ts';

export function addToConsole(deps: Deps): void {
  const { economy, registries, store } = deps;
  const shared = store.open(SharedAccounts);
  registries.open(NameSources).add((id) => shared.get(id)?.name);
  registries.open(Traces).add(createMoneyTrace(deps));
  registries.open(Gauges).add({
    name: MONEY_SUPPLY,
    description: 'All the money in the town.',
    read: () => Math.abs(economy.balanceOf(MINT)),
  });
}
