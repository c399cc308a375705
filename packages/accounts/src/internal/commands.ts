import { Commands, Refusal, Views, type Actor, type ServiceResolver } from '@applejack/core';
import { AdmitAccount, GrantRole, MeView, RevokeRole } from '../contract.ts';
import { Accounts } from '../services.ts';
import { NoAccount, OwnersOnly } from './messages.ts';
import { rolesOf } from './roles.ts';

export function serveAccounts(services: ServiceResolver): void {
  const accounts = services.getRequiredService(Accounts);
  const commands = services.getRequiredService(Commands);

  /** This is no permission, so that no role in the settings can be given it. */
  function guardOwnership(actor: Actor, role: string): void {
    if (role !== 'owner' || actor.kind === 'admin-token' || actor.kind === 'system') return;
    if (!rolesOf(accounts, actor).includes('owner')) throw new Refusal(OwnersOnly());
  }

  commands.handle(AdmitAccount, ({ input }) => {
    accounts.admit(input);
  });
  commands.handle(GrantRole, ({ actor, input: { accountId, role } }) => {
    guardOwnership(actor, role);
    accounts.grantRole(accountId, role);
  });
  commands.handle(RevokeRole, ({ actor, input: { accountId, role } }) => {
    guardOwnership(actor, role);
    accounts.revokeRole(accountId, role);
  });

  services.getRequiredService(Views).provide(MeView, ({ actor: { accountId } }) => {
    const account = accountId === undefined ? undefined : accounts.get(accountId);
    if (!account) throw new Refusal(NoAccount());
    return { accountId: account.id, name: account.name, roles: account.roles };
  });
}
