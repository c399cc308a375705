import { CharacterCreated, CharacterDeleted, CharacterEntered } from '@applejack/characters';
import { Refusal, defineTable } from '@applejack/core';
import { z } from 'zod';
import { MINT, bankAccount, cashAccount } from '../contract.ts';
import type { Deps } from './deps.ts';
import type { Ledger } from './ledger.ts';

/** By player's account. It outlasts characters, so that making one again is not an income. */
const FundedSlots = defineTable({
  name: 'economy.funded-slots',
  row: z.object({ id: z.string(), slots: z.array(z.int()) }),
});

/** Gives each character cash and a bank account for as long as it exists. */
export function keepWallets({ characters, events, settings, store }: Deps, ledger: Ledger): void {
  const funded = store.open(FundedSlots);

  function openWallet({ characterId }: { characterId: string }): void {
    const wallet = cashAccount(characterId);
    ledger.open(bankAccount(characterId));
    if (ledger.has(wallet)) return;
    ledger.open(wallet);

    const { accountId, slot } = characters.require(characterId);
    const slots = funded.get(accountId)?.slots ?? [];
    if (!settings.startingCash || slots.includes(slot)) return;
    try {
      ledger.move(MINT, wallet, settings.startingCash, 'economy.starting-cash');
      funded.put({ id: accountId, slots: [...slots, slot] });
    } catch (error) {
      // A guard's veto is of the money, not of the character.
      const isVeto =
        error instanceof Refusal && error.code === 'core.cancelled' && !error.isTemporary;
      if (!isVeto) throw error;
    }
  }

  function closeWallet({ characterId }: { characterId: string }): void {
    for (const account of [cashAccount(characterId), bankAccount(characterId)]) {
      if (ledger.has(account)) ledger.close(account, 'economy.character-deleted');
    }
  }

  events.subscribe(CharacterCreated, openWallet, { delivery: 'atomic' });
  // For a character that was made before the town had this module.
  events.subscribe(CharacterEntered, openWallet, { delivery: 'atomic' });
  events.subscribe(CharacterDeleted, closeWallet, { delivery: 'atomic' });
}
