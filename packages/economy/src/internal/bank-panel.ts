import { definePanel, type Block, type Text } from '@applejack/core';
import { z } from 'zod';
import {
  BankView,
  Deposit,
  MoveFunds,
  OpenSharedAccount,
  TransferFunds,
  Withdraw,
  cashAccount,
} from '../contract.ts';
import { Account, MAX_NAME_LENGTH } from '../contracts/fields.ts';
import { bankFor, type ShownAccount, type ShownBank } from './bank-views.ts';
import type { Deps } from './deps.ts';
import { memberBlocks } from './member-blocks.ts';
import { AmountText, Cash, Frozen, TooManyAccounts, TooManyMemberships } from './messages.ts';
import { AMOUNT, personField } from './panel-fields.ts';
import * as Say from './panel-messages.ts';
import { isAtLeast } from './roles.ts';
import { createStatementRows } from './statement-rows.ts';

const CASH_TAB = 'cash';

const BankPanel = definePanel({
  name: BankView.name,
  title: Say.BankTitle(),
  display: 'window',
  size: 'wide',
  input: z.object({ account: Account.optional() }),
});

/** Nothing for the cash tab. An account that the viewer cannot use gives way to their own. */
function chosenOf({ accounts }: ShownBank, tab: string | undefined): ShownAccount | undefined {
  if (tab === CASH_TAB) return undefined;
  return accounts.find(({ account }) => account === tab) ?? accounts[0];
}

/** What the viewer's role lets them do with an account's money. */
function moneyForms(shown: ShownBank, chosen: ShownAccount, away: Text | undefined): Block[] {
  const { account } = chosen;
  if (!chosen.canDeposit) return [];
  const whyNotIn = shown.isCashFrozen ? Frozen() : shown.cash ? undefined : Say.NoCash();
  const deposit = {
    type: 'form',
    label: Say.DepositLabel(),
    command: Deposit.name,
    input: { account },
    fields: [AMOUNT],
    unavailable: away ?? whyNotIn,
  } as const;
  if (!isAtLeast(chosen.role, 'manager')) return [deposit];

  const whyNotOut = chosen.isFrozen ? Frozen() : chosen.balance ? undefined : Say.NoFunds();
  const withdraw = {
    label: Say.WithdrawLabel(),
    command: Withdraw.name,
    input: { account },
    unavailable: away ?? whyNotOut,
    isQuiet: true,
  };
  const send = {
    type: 'form',
    input: { from: account },
    unavailable: whyNotOut,
    isQuiet: true,
  } as const;
  const options = shown.accounts
    .filter((other) => other !== chosen && other.canDeposit)
    .map((other) => ({ value: other.account, label: other.name }));
  const move: Block = {
    ...send,
    label: Say.MoveLabel(),
    command: MoveFunds.name,
    fields: [AMOUNT, { name: 'into', label: Say.AccountLabel(), kind: 'select', options }],
  };
  return [
    { ...deposit, alternatives: [withdraw] },
    {
      ...send,
      label: Say.TransferLabel(),
      command: TransferFunds.name,
      fields: [AMOUNT, personField('to')],
      done: Say.TransferSent(),
    },
    ...(options.length ? [move] : []),
  ];
}

function newAccountBlocks(
  { settings }: Deps,
  { accounts }: ShownBank,
  away: Text | undefined,
): Block[] {
  const { maxMemberships, maxOwnedAccounts } = settings;
  if (!maxMemberships || !maxOwnedAccounts) return [];
  const shared = accounts.filter(({ isShared }) => isShared);

  function whyNot(): Text | undefined {
    if (shared.filter(({ role }) => role === 'owner').length >= maxOwnedAccounts)
      return TooManyAccounts({ max: maxOwnedAccounts });
    return shared.length >= maxMemberships ? TooManyMemberships({ max: maxMemberships }) : away;
  }

  const form: Block = {
    type: 'form',
    label: Say.OpenLabel(),
    command: OpenSharedAccount.name,
    fields: [
      {
        name: 'name',
        label: Say.NameLabel(),
        kind: 'text',
        max: MAX_NAME_LENGTH,
        isRequired: true,
      },
    ],
    unavailable: whyNot(),
    after: 'select',
    isQuiet: true,
  };
  return [{ type: 'section', title: Say.NewAccount(), blocks: [form] }];
}

export function showBankPanel(deps: Deps): void {
  const { directions, hud } = deps;
  const statementRows = createStatementRows(deps);

  hud.addTool(BankPanel, { icon: 'tools/bank.svg', key: 'B', order: 30 });

  hud.register(BankPanel, ({ actor, input }) => {
    const shown = bankFor(deps, actor);
    const chosen = chosenOf(shown, input.account);
    const away = directions.whyNot(actor.characterId, shown.place);
    const { balance, isFrozen } = chosen ?? { balance: shown.cash, isFrozen: shown.isCashFrozen };
    const tabs = [
      ...shown.accounts.map(({ account, name }) => ({ value: account, label: name })),
      { value: CASH_TAB, label: Cash() },
    ];
    const alarm: Block = { type: 'text', style: 'alarm', text: Say.FrozenByStaff() };
    const money: Block[] = [
      { type: 'text', style: 'large', text: AmountText({ amount: balance }) },
      ...(isFrozen ? [alarm] : []),
      ...(chosen ? moneyForms(shown, chosen, away) : []),
    ];
    const history: Block = {
      type: 'history',
      version: `${chosen?.account ?? CASH_TAB} ${balance}`,
      empty: Say.NoMovements(),
    };
    return [
      ...directions.note(actor.characterId, shown.place),
      { type: 'tabs', name: 'account', chosen: chosen?.account ?? CASH_TAB, tabs },
      {
        type: 'columns',
        columns: [
          [
            { type: 'section', title: Say.Balance(), blocks: money },
            ...(chosen?.isShared
              ? memberBlocks(chosen, actor.characterId)
              : newAccountBlocks(deps, shown, away)),
          ],
          [{ type: 'section', title: Say.StatementTitle(), blocks: [history] }],
        ],
      },
    ];
  });

  hud.addHistory(BankPanel, ({ actor, input, before }) => {
    const chosen = chosenOf(bankFor(deps, actor), input.account);
    return statementRows(actor, chosen?.account ?? cashAccount(actor.characterId), before);
  });
}
