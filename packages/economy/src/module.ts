import { CharactersModule, syncCharacterData } from '@applejack/characters';
import { GameModule, type ServiceRegistry, type ServiceResolver } from '@applejack/core';
import { WorldModule } from '@applejack/world';
import { serveBank } from './internal/bank-commands.ts';
import { showBankPanel } from './internal/bank-panel.ts';
import { showBank } from './internal/bank-views.ts';
import { createBank } from './internal/bank.ts';
import { serveEconomy } from './internal/commands.ts';
import { addToConsole } from './internal/console.ts';
import { keepDecimals, useCurrency } from './internal/currency.ts';
import { Deps } from './internal/deps.ts';
import { Price, createEconomy, listPrices } from './internal/economy.ts';
import { addInvariants } from './internal/invariants.ts';
import { createLedger, type Ledger } from './internal/ledger.ts';
import { collectFares } from './internal/luggage.ts';
import { showPayPanel } from './internal/pay-panel.ts';
import { EconomyConfig } from './internal/settings.ts';
import { serveStaff } from './internal/staff.ts';
import { keepStatements } from './internal/statements.ts';
import { showSupply } from './internal/supply.ts';
import { showWallet } from './internal/views.ts';
import { walletData } from './internal/wallets.ts';
import { Bank, Economy, PricePolicy } from './services.ts';

const ledgerOf = (services: ServiceResolver): Ledger => createLedger(services.resolve(Deps));

/** The ledger, the cash that characters carry, and the bank. */
export class EconomyModule extends GameModule {
  static readonly id = 'economy';
  static readonly settings = EconomyConfig;
  readonly name = 'Economy';
  override readonly dependsOn = [CharactersModule, WorldModule];

  override registerServices(registry: ServiceRegistry, services: ServiceResolver): void {
    const deps = services.resolve(Deps);
    const ledger = services.once(ledgerOf);
    useCurrency(deps);
    registry.addSingleton(PricePolicy, listPrices, {
      answers: { priceOf: Price, payoutOf: Price },
    });
    registry.addSingleton(Economy, createEconomy(deps, ledger), {
      ownedNames: { openAccount: (account) => account, closeAccount: (account) => account },
    });
    registry.addSingleton(Bank, createBank(deps, ledger));
  }

  override initialize(services: ServiceResolver): void {
    const deps = services.resolve(Deps);
    serveEconomy(deps);
    serveBank(deps);
    serveStaff(deps, services.once(ledgerOf));
    keepStatements(deps);
    showWallet(deps);
    showBank(deps);
    showBankPanel(deps);
    showPayPanel(deps);
    showSupply(deps);
    addInvariants(deps);
    addToConsole(deps);
    collectFares(deps);
    syncCharacterData(services, walletData(deps, services.once(ledgerOf)));
  }

  override ready(services: ServiceResolver): void {
    keepDecimals(services.resolve(Deps));
  }
}
