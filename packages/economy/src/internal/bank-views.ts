import { Refusal, type CharacterActor, type Text } from '@applejack/core';
import type { z } from 'zod';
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

export type ShownBank = z.input<typeof BankView.output>;
export type ShownAccount = ShownBank['accounts'][number];

function standingOf(
  { economy, messages }: Deps,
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

/** What the bank's view and its panel both show. */
export function bankFor(deps: Deps, { characterId, locale }: CharacterActor): ShownBank {
  const { bank, characters, economy, settings, store } = deps;
  const members = store.open(Members);
  const shared = store.open(SharedAccounts);
  return {
    place: settings.bankPlace,
    cash: economy.cashOf(characterId),
    isCashFrozen: economy.isFrozen(cashAccount(characterId)),
    accounts: bank.accountsOf(characterId).map((access) => ({
      ...standingOf(deps, access, locale),
      role: access.role,
      isShared: shared.get(access.account) !== undefined,
      canDeposit: isAtLeast(access.role, 'contributor'),
      canWithdraw: isAtLeast(access.role, 'manager') && !economy.isFrozen(access.account),
      members: members
        .find('account', access.account)
        .map((member) => ({ ...member, name: characters.require(member.characterId).name })),
    })),
  };
}

export function showBank(deps: Deps): void {
  const { bank, characters, views } = deps;

  views.provide(BankView, ({ actor }) => bankFor(deps, actor));

  views.provide(PayeeView, ({ input }) => {
    const payee = characters.named(input.name);
    if (!payee) throw new Refusal(UnknownAccount());
    return { characterId: payee.id, name: payee.name };
  });

  views.provide(HoldingsView, ({ actor, input: { characterId } }) => ({
    accounts: [
      { account: cashAccount(characterId), name: Cash() },
      ...bank.accountsOf(characterId),
    ].map((each) => standingOf(deps, each, actor.locale)),
  }));
}
