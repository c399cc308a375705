import { GrantCash, Pay, cashAccount } from '../contract.ts';
import type { Deps } from './deps.ts';

export function serveEconomy({ commands, economy, world }: Deps): void {
  commands.handle(Pay, ({ actor: { characterId }, input: { to, amount } }) => {
    world.requireReach(characterId, to);
    economy.transfer(cashAccount(characterId), cashAccount(to), amount, Pay.name);
  });

  commands.handle(GrantCash, ({ input: { characterId, amount } }) => {
    economy.pay(characterId, amount, GrantCash.name);
  });
}
