import { Characters, SpeakingRate } from '@applejack/characters';
import { Commands, Notices, Registries, type ServiceResolver } from '@applejack/core';
import { Interactions, World } from '@applejack/world';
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
import { Bank, Economy } from '../services.ts';
import { PayCash, TransferReceived, UseBank } from './messages.ts';
import type { Settings } from './settings.ts';

export function serveBank(services: ServiceResolver, { bankPlace }: Settings): void {
  const bank = services.getRequiredService(Bank);
  const characters = services.getRequiredService(Characters);
  const commands = services.getRequiredService(Commands);
  const economy = services.getRequiredService(Economy);
  const notices = services.getRequiredService(Notices);
  const speakingRate = services.getRequiredService(SpeakingRate);
  const world = services.getRequiredService(World);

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

  services
    .getRequiredService(Registries)
    .open(Interactions)
    .add({
      place: (_, { name }) =>
        name === bankPlace ? [{ label: UseBank(), window: 'economy.bank' }] : [],
      character: (_, to) => [{ label: PayCash(), window: 'economy.pay', input: { to } }],
    });
}
