import { Characters } from '@applejack/characters';
import { CoreServices, type Resolved } from '@applejack/core';
import { Items } from '@applejack/items';
import { Things, World } from '@applejack/world';
import { Inventory, TransferPolicy } from '../services.ts';
import { InventoryConfig } from './settings.ts';

/** What this module uses. */
export const Deps = {
  ...CoreServices,
  characters: Characters,
  inventory: Inventory,
  items: Items,
  settings: InventoryConfig,
  things: Things,
  transferPolicy: TransferPolicy,
  world: World,
};
export type Deps = Resolved<typeof Deps>;
