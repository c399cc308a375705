import { AdjustCash, GrantCash, Pay, cashAccount } from '../contract.ts';
import type { Deps } from './deps.ts';
import { CashGranted, CashReceived } from './messages.ts';
import { tell } from './tell.ts';

export function serveEconomy(deps: Deps): void {
  const { commands, economy, notices, world } = deps;

  commands.handle(Pay, ({ actor, input: { to, amount } }) => {
    world.requireReach(actor.characterId, to);
    economy.transfer(cashAccount(actor.characterId), cashAccount(to), amount, Pay.name);
    tell(deps, actor, [to], (name) => CashReceived({ name, amount }), 'success');
  });

  commands.handle(AdjustCash, ({ input: { characterId, amount, reason } }) => {
    if (amount < 0) economy.charge(characterId, -amount, reason);
    else economy.pay(characterId, amount, reason);
  });

  commands.handle(GrantCash, ({ input: { characterId, amount } }) => {
    economy.pay(characterId, amount, GrantCash.name);
    notices.toast({ characterId }, CashGranted({ amount }), 'success');
  });
}
