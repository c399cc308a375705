import { Blocks, Characters, Conditions } from '@applejack/characters';
import { CoreServices, type Resolved } from '@applejack/core';
import { Economy } from '@applejack/economy';
import { Inventory } from '@applejack/inventory';
import { Items } from '@applejack/items';
import { Jobs } from '@applejack/jobs';
import { Directions, World } from '@applejack/world';
import { Shops, Trades } from '../services.ts';
import { CommerceConfig } from './settings.ts';

/** What this module uses. */
export const Deps = {
  ...CoreServices,
  blocks: Blocks,
  characters: Characters,
  conditions: Conditions,
  directions: Directions,
  economy: Economy,
  inventory: Inventory,
  items: Items,
  jobs: Jobs,
  settings: CommerceConfig,
  shops: Shops,
  trades: Trades,
  world: World,
};
export type Deps = Resolved<typeof Deps>;
