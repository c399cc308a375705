import { CharactersModule } from '@applejack/characters';
import { EconomyModule } from '@applejack/economy';
import { InventoryModule } from '@applejack/inventory';
import { WorldModule } from '@applejack/world';
import { Plugin } from '@applejack/core';

/** A rented room for anyone. */
export default class Apartments extends Plugin {
  readonly manifest = {
    id: 'apartments',
    displayName: 'Apartments',
    version: '1.0.0',
    author: 'Applejack',
    dependsOn: [],
    requiresFrameworkVersion: '^1.0.0',
  };
  override readonly dependsOn = [CharactersModule, EconomyModule, InventoryModule, WorldModule];
}
