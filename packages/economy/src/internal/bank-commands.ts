import { Interactions } from '@applejack/world';
import {
  BankView,
  CloseSharedAccount,
  Deposit,
  LeaveSharedAccount,
  MoveFunds,
  OpenSharedAccount,
  Pay,
  SetAccountRole,
  TransferFunds,
  Withdraw,
  bankAccount,
  cashAccount,
} from '../contract.ts';
import type { Deps } from './deps.ts';
import {
  AccountClosed,
  AddedToAccount,
  LeftAccount,
  PayCash,
  ROLE_NAMES,
  RemovedFromAccount,
  RoleGiven,
  TransferReceived,
  UseBank,
} from './messages.ts';
import { Members, SharedAccounts, memberKey } from './tables.ts';
import { tell } from './tell.ts';

export function serveBank(deps: Deps): void {
  const { bank, commands, economy, registries, store, world } = deps;
  const { bankPlace } = deps.settings;
  const members = store.open(Members);
  const shared = store.open(SharedAccounts);

  const nameOf = (account: string): string => shared.get(account)?.name ?? '';

  commands.handle(Deposit, ({ actor: { characterId }, input }) => {
    const { amount, account = bankAccount(characterId) } = input;
    world.requireAt(characterId, bankPlace);
    bank.requireRole(characterId, account, 'contributor');
    economy.transfer(cashAccount(characterId), account, amount, Deposit.name);
  });
  commands.handle(Withdraw, ({ actor: { characterId }, input }) => {
    const { amount, account = bankAccount(characterId) } = input;
    world.requireAt(characterId, bankPlace);
    bank.requireRole(characterId, account, 'manager');
    economy.transfer(account, cashAccount(characterId), amount, Withdraw.name);
  });
  commands.handle(TransferFunds, ({ actor, input }) => {
    const { characterId } = actor;
    const { to, amount, from = bankAccount(characterId) } = input;
    bank.requireRole(characterId, from, 'manager');
    economy.transfer(from, bankAccount(to), amount, TransferFunds.name);
    tell(deps, actor, [to], (name) => TransferReceived({ name, amount }), 'success');
  });
  commands.handle(MoveFunds, ({ actor: { characterId }, input: { from, into, amount } }) => {
    bank.requireRole(characterId, from, 'manager');
    bank.requireRole(characterId, into, 'contributor');
    economy.transfer(from, into, amount, MoveFunds.name);
  });

  commands.handle(OpenSharedAccount, ({ actor: { characterId }, input: { name } }) => {
    world.requireAt(characterId, bankPlace);
    return { account: bank.openShared(characterId, name) };
  });
  commands.handle(SetAccountRole, ({ actor, input: { account, characterId, role } }) => {
    bank.requireRole(actor.characterId, account, 'owner');
    const before = members.get(memberKey(account, characterId))?.role ?? null;
    bank.setRole(account, characterId, role);
    if (role === before) return;
    tell(deps, actor, [characterId], (name) => {
      const names = { name, account: nameOf(account) };
      if (role === null) return RemovedFromAccount(names);
      return (before ? RoleGiven : AddedToAccount)({ ...names, role: ROLE_NAMES[role] });
    });
  });
  commands.handle(LeaveSharedAccount, ({ actor, input: { account } }) => {
    bank.requireRole(actor.characterId, account, 'viewer');
    bank.setRole(account, actor.characterId, null);
    const owners = members.find('account', account).filter(({ role }) => role === 'owner');
    const ownerIds = owners.map(({ characterId }) => characterId);
    tell(deps, actor, ownerIds, (name) => LeftAccount({ name, account: nameOf(account) }));
  });
  commands.handle(CloseSharedAccount, ({ actor, input: { account } }) => {
    bank.requireRole(actor.characterId, account, 'owner');
    const memberIds = members.find('account', account).map(({ characterId }) => characterId);
    const closed = nameOf(account);
    bank.closeShared(account);
    tell(deps, actor, memberIds, (name) => AccountClosed({ name, account: closed }));
  });

  registries.open(Interactions).add({
    place: (_, { name }) =>
      name === bankPlace ? [{ label: UseBank(), window: BankView.name }] : [],
    character: (_, to) => [{ label: PayCash(), window: Pay.name, input: { to } }],
  });
}
