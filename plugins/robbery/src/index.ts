import { CharactersModule } from '@applejack/characters';
import { EconomyModule } from '@applejack/economy';
import { InventoryModule } from '@applejack/inventory';
import { ItemsModule } from '@applejack/items';
import { JobsModule } from '@applejack/jobs';
import { LawModule } from '@applejack/law';
import { WorldModule } from '@applejack/world';
import { Plugin } from '@applejack/core';

/** Shop hold-ups, and the police who answer them. */
export default class Robbery extends Plugin {
  readonly manifest = {
    id: 'robbery',
    displayName: 'Robbery',
    version: '1.0.0',
    author: 'Applejack',
    dependsOn: [],
    requiresFrameworkVersion: '^1.0.0',
  };
  override readonly dependsOn = [CharactersModule, EconomyModule, InventoryModule, ItemsModule, JobsModule, LawModule, WorldModule];
}
