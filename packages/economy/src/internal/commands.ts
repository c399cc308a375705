import { Commands, type ServiceResolver } from '@applejack/core';
import { World } from '@applejack/world';
import { GrantCash, Pay, cashAccount } from '../contract.ts';
import { Economy } from '../services.ts';

export function serveEconomy(services: ServiceResolver): void {
  const commands = services.getRequiredService(Commands);
  const economy = services.getRequiredService(Economy);
  const world = services.getRequiredService(World);

  commands.handle(Pay, ({ actor: { characterId }, input: { to, amount } }) => {
    world.requireReach(characterId, to);
    economy.transfer(cashAccount(characterId), cashAccount(to), amount, Pay.name);
  });

  commands.handle(GrantCash, ({ input: { characterId, amount } }) => {
    economy.pay(characterId, amount, GrantCash.name);
  });
}
