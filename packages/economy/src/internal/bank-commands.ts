import { Interactions } from '@applejack/world';
import {
  CloseSharedAccount,
  Deposit,
  LeaveSharedAccount,
  MoveFunds,
  OpenSharedAccount,
  SetAccountRole,
  TransferFunds,
  Withdraw,
  bankAccount,
  cashAccount,
} from '../contract.ts';
import type { Deps } from './deps.ts';
import { PayCash, TransferReceived, UseBank } from './messages.ts';

export function serveBank(deps: Deps): void {
  const { bank, characters, commands, economy, notices, registries, speakingRate, world } = deps;
  const { bankPlace } = deps.settings;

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
    // Past the speaking rate the money still arrives, without the toast.
    if (!speakingRate.take(actor)) return;
    const { name } = characters.require(characterId);
    notices.toast({ characterId: to }, TransferReceived({ name, amount }), 'success');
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
    bank.setRole(account, characterId, role);
  });
  commands.handle(LeaveSharedAccount, ({ actor: { characterId }, input: { account } }) => {
    bank.requireRole(characterId, account, 'viewer');
    bank.setRole(account, characterId, null);
  });
  commands.handle(CloseSharedAccount, ({ actor, input: { account } }) => {
    bank.requireRole(actor.characterId, account, 'owner');
    bank.closeShared(account);
  });

  registries.open(Interactions).add({
    place: (_, { name }) =>
      name === bankPlace ? [{ label: UseBank(), window: 'economy.bank' }] : [],
    character: (_, to) => [{ label: PayCash(), window: 'economy.pay', input: { to } }],
  });
}
