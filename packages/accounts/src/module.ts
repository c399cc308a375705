import {
  GameModule,
  PermissionGrants,
  Registries,
  type ConfigurationContext,
  type ServiceRegistry,
  type ServiceResolver,
} from '@applejack/core';
import { createAccounts } from './internal/accounts.ts';
import { serveAccounts } from './internal/commands.ts';
import { createLogins, type Ports } from './internal/logins.ts';
import { grantByRole, warnOfUnknownPermissions } from './internal/roles.ts';
import { AccountsConfig, type Settings } from './internal/settings.ts';
import { CredentialStore, Secrets } from './ports.ts';
import { Accounts, Logins } from './services.ts';

/** Accounts, logins and roles. */
export class AccountsModule extends GameModule {
  static readonly id = 'accounts';
  readonly name = 'Accounts';
  #settings: Settings = AccountsConfig.schema.parse({});
  #ports: Ports | undefined;

  override configure(context: ConfigurationContext): void {
    this.#settings = context.load(AccountsConfig);
    const credentials = context.getPort(CredentialStore);
    const secrets = context.getPort(Secrets);
    this.#ports = credentials && secrets && { credentials, secrets };
  }

  override registerServices(registry: ServiceRegistry, resolver: ServiceResolver): void {
    registry.addSingleton(Accounts, createAccounts(resolver, this.#settings));
    registry.addSingleton(Logins, createLogins(resolver, this.#settings, this.#ports));
  }

  override initialize(services: ServiceResolver): void {
    const grants = services.getRequiredService(Registries).open(PermissionGrants);
    grants.add(grantByRole(services.getRequiredService(Accounts), this.#settings));
    serveAccounts(services);
  }

  override ready(services: ServiceResolver): void {
    warnOfUnknownPermissions(services, this.#settings);
  }
}
