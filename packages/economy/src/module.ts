import { CharactersModule } from '@applejack/characters';
import {
  GameModule,
  type ConfigurationContext,
  type ServiceRegistry,
  type ServiceResolver,
} from '@applejack/core';
import { WorldModule } from '@applejack/world';
import { serveBank } from './internal/bank-commands.ts';
import { showBank } from './internal/bank-views.ts';
import { createBank } from './internal/bank.ts';
import { serveEconomy } from './internal/commands.ts';
import { createEconomy } from './internal/economy.ts';
import { addInvariants } from './internal/invariants.ts';
import { createLedger } from './internal/ledger.ts';
import { EconomyConfig, type Settings } from './internal/settings.ts';
import { serveStaff } from './internal/staff.ts';
import { keepStatements } from './internal/statements.ts';
import { showSupply } from './internal/supply.ts';
import { showWallet } from './internal/views.ts';
import { keepWallets } from './internal/wallets.ts';
import { Bank, Economy } from './services.ts';

/** The ledger, the cash that characters carry, and the bank. */
export class EconomyModule extends GameModule {
  static readonly id = 'economy';
  readonly name = 'Economy';
  override readonly dependsOn = [CharactersModule, WorldModule];
  #settings: Settings = EconomyConfig.schema.parse({});

  override configure(context: ConfigurationContext): void {
    this.#settings = context.load(EconomyConfig);
  }

  override registerServices(registry: ServiceRegistry, resolver: ServiceResolver): void {
    const ledger = createLedger(resolver, this.#settings);
    registry.addSingleton(Economy, createEconomy(ledger), {
      ownedNames: { openAccount: (account) => account, closeAccount: (account) => account },
    });
    registry.addSingleton(Bank, createBank(resolver, ledger, this.#settings));
    keepWallets(resolver, ledger, this.#settings);
  }

  override initialize(services: ServiceResolver): void {
    serveEconomy(services);
    serveBank(services, this.#settings);
    serveStaff(services, createLedger(services, this.#settings));
    keepStatements(services);
    showWallet(services);
    showBank(services, this.#settings);
    showSupply(services);
    addInvariants(services);
  }
}
