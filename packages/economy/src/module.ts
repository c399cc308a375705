import { CharactersModule } from '@applejack/characters';
import {
  GameModule,
  type ConfigurationContext,
  type ServiceRegistry,
  type ServiceResolver,
} from '@applejack/core';
import { WorldModule } from '@applejack/world';
import { serveEconomy } from './internal/commands.ts';
import { createEconomy } from './internal/economy.ts';
import { createLedger } from './internal/ledger.ts';
import { EconomyConfig, type Settings } from './internal/settings.ts';
import { showWallet } from './internal/views.ts';
import { keepWallets } from './internal/wallets.ts';
import { Economy } from './services.ts';

/** The ledger, and the cash that characters carry. */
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
    registry.addSingleton(Economy, createEconomy(ledger));
    keepWallets(resolver, ledger, this.#settings);
  }

  override initialize(services: ServiceResolver): void {
    serveEconomy(services);
    showWallet(services);
  }
}
