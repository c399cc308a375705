import { CharactersModule } from '@applejack/characters';
import { EconomyModule } from '@applejack/economy';
import { InventoryModule } from '@applejack/inventory';
import { ItemsModule } from '@applejack/items';
import { JobsModule } from '@applejack/jobs';
import { WorldModule } from '@applejack/world';
import { Plugin } from '@applejack/core';

/** Fists, weapons, armour, safe zones and medics. */
export default class Combat extends Plugin {
  readonly manifest = {
    id: 'combat',
    displayName: 'Combat',
    version: '1.0.0',
    author: 'Applejack',
    dependsOn: [],
    requiresFrameworkVersion: '^1.0.0',
  };
  override readonly dependsOn = [CharactersModule, EconomyModule, InventoryModule, ItemsModule, JobsModule, WorldModule];
}
