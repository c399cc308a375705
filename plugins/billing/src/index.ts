import { CharactersModule, UnblockableCommands, syncCharacterData } from '@applejack/characters';
import { Plugin, type ServiceResolver } from '@applejack/core';
import { EconomyModule } from '@applejack/economy';
import { JobsModule } from '@applejack/jobs';
import { WorldModule } from '@applejack/world';
import { serveBills } from './bills.ts';
import { Fine, WaiveFine } from './contract.ts';
import { Deps } from './deps.ts';
import { offerBills } from './forms.ts';
import { showBills } from './panels.ts';
import { BillingConfig } from './settings.ts';

/** Invoices and fines. */
export default class Billing extends Plugin {
  static readonly settings = BillingConfig;
  readonly manifest = {
    id: 'billing',
    displayName: 'Billing',
    version: '1.1.0',
    author: 'Applejack',
    dependsOn: [],
    requiresFrameworkVersion: '^1.1.0',
  };
  override readonly dependsOn = [CharactersModule, EconomyModule, JobsModule, WorldModule];

  override initialize(services: ServiceResolver): void {
    const deps = services.resolve(Deps);
    syncCharacterData(services, serveBills(deps));
    for (const { name } of [Fine, WaiveFine]) deps.registries.open(UnblockableCommands).add(name);
    offerBills(deps);
    showBills(deps);
  }
}
