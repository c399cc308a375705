import { CharacterEntered, type CharacterData } from '@applejack/characters';
import { Refusal, defineTable } from '@applejack/core';
import { z } from 'zod';
import { accountHolder, bankAccount, cashAccount } from '../contract.ts';
import type { Deps } from './deps.ts';
import { Balances, type Ledger } from './ledger.ts';
import { moneyLuggage } from './luggage.ts';
import { StartsWithLess } from './messages.ts';
import { createSharedAccounts } from './shared-accounts.ts';
import { Members } from './tables.ts';

/** By player's account. It outlasts characters, so that making one again is not an income. */
const FundedSlots = defineTable({
  name: 'economy.funded-slots',
  row: z.object({ id: z.string(), slots: z.array(z.int()) }),
});

/** Gives each character cash and a bank account for as long as it exists. */
export function walletData(deps: Deps, ledger: Ledger): CharacterData {
  const { characters, economy, events, notices, settings, store } = deps;
  const balances = store.open(Balances);
  const members = store.open(Members);
  const { leaveAll } = createSharedAccounts(deps, ledger);
  const funded = store.open(FundedSlots);

  function openWallet(characterId: string): void {
    const wallet = cashAccount(characterId);
    ledger.open(bankAccount(characterId));
    if (ledger.has(wallet)) return;
    ledger.open(wallet);
    if (!deps.travellers.isNative(characterId)) return;

    const { accountId, name, slot } = characters.require(characterId);
    const slots = funded.get(accountId)?.slots ?? [];
    const { laterCharacterShare, startingCash } = settings;
    const share = slots.includes(slot) ? 0 : slots.length ? laterCharacterShare : 1;
    const amount = Math.floor(startingCash * share);
    if (amount < startingCash)
      notices.toast({ accountId }, StartsWithLess({ name, amount, first: startingCash }));
    if (!amount) return;
    try {
      economy.pay(characterId, amount, 'economy.starting-cash');
      funded.put({ id: accountId, slots: [...slots, slot] });
    } catch (error) {
      // A guard's veto is of the money, not of the character.
      const isVeto =
        error instanceof Refusal && error.code === 'core.cancelled' && !error.isTemporary;
      if (!isVeto) throw error;
    }
  }

  function closeWallet(characterId: string): void {
    leaveAll(characterId);
    for (const account of [cashAccount(characterId), bankAccount(characterId)]) {
      if (!ledger.has(account)) continue;
      // A frozen account stops a deletion, but not one that has already happened.
      if (!characters.get(characterId)) ledger.setFrozen(account, false);
      ledger.close(account, 'economy.character-deleted');
    }
  }

  // For a character that enters while catching up is waiting to be retried.
  events.subscribe(CharacterEntered, ({ characterId }) => openWallet(characterId), {
    delivery: 'atomic',
  });
  return {
    owner: 'economy',
    characterIds: () => [
      ...balances.all().flatMap(({ id }) => accountHolder(id) ?? []),
      ...members.all().map(({ characterId }) => characterId),
    ],
    created: openWallet,
    deleted: closeWallet,
    luggage: moneyLuggage(deps, ledger),
  };
}
