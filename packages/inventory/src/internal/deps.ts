import { Characters, Conditions, Sharing, Travellers } from '@applejack/characters';
import { CoreServices, type Resolved } from '@applejack/core';
import { Items } from '@applejack/items';
import { Things, World } from '@applejack/world';
import { Equipment, Inventory, TransferPolicy } from '../services.ts';
import { InventoryConfig } from './settings.ts';

/** What this module uses. */
export const Deps = {
  ...CoreServices,
  characters: Characters,
  conditions: Conditions,
  equipment: Equipment,
  inventory: Inventory,
  items: Items,
  settings: InventoryConfig,
  sharing: Sharing,
  things: Things,
  transferPolicy: TransferPolicy,
  travellers: Travellers,
  world: World,
};
export type Deps = Resolved<typeof Deps>;
