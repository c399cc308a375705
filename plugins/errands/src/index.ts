import { CharactersModule } from '@applejack/characters';
import { EconomyModule } from '@applejack/economy';
import { InventoryModule } from '@applejack/inventory';
import { ItemsModule } from '@applejack/items';
import { JobsModule } from '@applejack/jobs';
import { WorldModule } from '@applejack/world';
import { Plugin } from '@applejack/core';

/** Delivery and taxi routes. */
export default class Errands extends Plugin {
  readonly manifest = {
    id: 'errands',
    displayName: 'Errands',
    version: '1.0.0',
    author: 'Applejack',
    dependsOn: [],
    requiresFrameworkVersion: '^1.0.0',
  };
  override readonly dependsOn = [CharactersModule, EconomyModule, InventoryModule, ItemsModule, JobsModule, WorldModule];
}
