import {
  Clock,
  GameModule,
  type ConfigurationContext,
  type ServiceRegistry,
  type ServiceResolver,
} from '@applejack/core';
import { createAccounts } from './internal/accounts.ts';
import { createApiKeys, forgetRevokedKeys } from './internal/api-keys.ts';
import { enforceAuthority, warnOfUnknownPermissions } from './internal/authority.ts';
import { serveRoles, serveStaff } from './internal/commands.ts';
import { answerStaff } from './internal/directory.ts';
import { createInvitations, serveInvitations } from './internal/invitations.ts';
import { createLogins } from './internal/logins.ts';
import { catchUpWithRealTime, createModeration } from './internal/moderation.ts';
import { createRecovery, endResetsOnPromotion } from './internal/recovery.ts';
import { createRoles } from './internal/roles.ts';
import { AccountsConfig, type Settings } from './internal/settings.ts';
import { SteadyClock } from './internal/steady-clock.ts';
import { createVault, portsOf, type Ports } from './internal/vault.ts';
import { showAccounts } from './internal/views.ts';
import { Accounts, ApiKeys, Invitations, Logins, Moderation, Recovery, Roles } from './services.ts';

/** Accounts, logins, roles, moderation and API keys. */
export class AccountsModule extends GameModule {
  static readonly id = 'accounts';
  readonly name = 'Accounts';
  #settings: Settings = AccountsConfig.schema.parse({});
  #ports: Ports | undefined;
  #steady: SteadyClock | undefined;

  override configure(context: ConfigurationContext): void {
    this.#settings = context.load(AccountsConfig);
    this.#ports = portsOf(context);
  }

  override registerServices(registry: ServiceRegistry, resolver: ServiceResolver): void {
    const steady = (this.#steady = new SteadyClock(resolver.getRequiredService(Clock)));
    const vault = createVault(steady, this.#settings, this.#ports);
    const { invitations, door } = createInvitations(resolver, this.#settings, vault, steady);
    registry.addSingleton(Invitations, invitations);
    registry.addSingleton(Roles, createRoles(resolver, this.#settings));
    registry.addSingleton(Accounts, createAccounts(resolver));
    registry.addSingleton(Moderation, createModeration(resolver, steady));
    registry.addSingleton(Logins, createLogins(resolver, vault, door));
    registry.addSingleton(Recovery, createRecovery(resolver, this.#settings, vault, steady));
    registry.addSingleton(ApiKeys, createApiKeys(resolver, vault));
  }

  override initialize(services: ServiceResolver): void {
    if (!this.#steady) return;
    enforceAuthority(services);
    serveRoles(services);
    serveStaff(services);
    serveInvitations(services, this.#steady);
    showAccounts(services, this.#settings);
    answerStaff(services);
    if (!this.#ports) return;
    forgetRevokedKeys(services, this.#ports.credentials);
    endResetsOnPromotion(services, this.#ports.credentials);
  }

  override ready(services: ServiceResolver): void {
    if (this.#steady) catchUpWithRealTime(services, this.#steady);
    warnOfUnknownPermissions(services, this.#settings);
  }
}
