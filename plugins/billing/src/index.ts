import { CharactersModule } from '@applejack/characters';
import { EconomyModule } from '@applejack/economy';
import { JobsModule } from '@applejack/jobs';
import { WorldModule } from '@applejack/world';
import { Plugin } from '@applejack/core';

/** Invoices and fines. */
export default class Billing extends Plugin {
  readonly manifest = {
    id: 'billing',
    displayName: 'Billing',
    version: '1.0.0',
    author: 'Applejack',
    dependsOn: [],
    requiresFrameworkVersion: '^1.0.0',
  };
  override readonly dependsOn = [CharactersModule, EconomyModule, JobsModule, WorldModule];
}
