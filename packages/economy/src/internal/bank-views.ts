import { Refusal, type Text } from '@applejack/core';
import { BankView, HoldingsView, PayeeView, cashAccount } from '../contract.ts';
import type { Deps } from './deps.ts';
import { Cash, UnknownAccount } from './messages.ts';
import { isAtLeast } from './roles.ts';
import { Members, SharedAccounts } from './tables.ts';

interface Standing {
  readonly account: string;
  readonly name: string;
  readonly balance: number;
  readonly isFrozen: boolean;
}

export function showBank(deps: Deps): void {
  const { bank, characters, economy, messages, store, views } = deps;
  const { bankPlace } = deps.settings;
  const members = store.open(Members);
  const shared = store.open(SharedAccounts);

  function standingOf(
    { account, name }: { account: string; name: Text },
    locale?: string,
  ): Standing {
    return {
      account,
      name: messages.format(name, locale),
      balance: economy.balanceOf(account),
      isFrozen: economy.isFrozen(account),
    };
  }

  views.provide(BankView, ({ actor: { characterId, locale } }) => ({
    place: bankPlace,
    cash: economy.cashOf(characterId),
    isCashFrozen: economy.isFrozen(cashAccount(characterId)),
    accounts: bank.accountsOf(characterId).map((access) => ({
      ...standingOf(access, locale),
      role: access.role,
      isShared: shared.get(access.account) !== undefined,
      canDeposit: isAtLeast(access.role, 'contributor'),
      canWithdraw: isAtLeast(access.role, 'manager') && !economy.isFrozen(access.account),
      members: members
        .find('account', access.account)
        .map((member) => ({ ...member, name: characters.require(member.characterId).name })),
    })),
  }));

  views.provide(PayeeView, ({ input }) => {
    const payee = characters.named(input.name);
    if (!payee) throw new Refusal(UnknownAccount());
    return { characterId: payee.id, name: payee.name };
  });

  views.provide(HoldingsView, ({ actor, input: { characterId } }) => ({
    accounts: [
      { account: cashAccount(characterId), name: Cash() },
      ...bank.accountsOf(characterId),
    ].map((each) => standingOf(each, actor.locale)),
  }));
}
