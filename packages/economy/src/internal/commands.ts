import { Characters } from '@applejack/characters';
import { Commands, Notices, type ServiceResolver } from '@applejack/core';
import { World } from '@applejack/world';
import { GrantCash, Pay, cashAccount } from '../contract.ts';
import { Economy } from '../services.ts';
import { Received } from './messages.ts';

export function serveEconomy(services: ServiceResolver): void {
  const characters = services.getRequiredService(Characters);
  const commands = services.getRequiredService(Commands);
  const economy = services.getRequiredService(Economy);
  const notices = services.getRequiredService(Notices);
  const world = services.getRequiredService(World);

  commands.handle(Pay, ({ actor: { characterId }, input: { to, amount } }) => {
    world.requireReach(characterId, to);
    economy.transfer(cashAccount(characterId), cashAccount(to), amount, Pay.name);
    const { name } = characters.require(characterId);
    notices.toast({ characterId: to }, Received({ name, amount }), 'success');
  });

  commands.handle(GrantCash, ({ input: { characterId, amount } }) => {
    economy.pay(characterId, amount, GrantCash.name);
  });
}
