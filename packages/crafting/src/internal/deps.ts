import { Characters } from '@applejack/characters';
import { CoreServices, type Resolved } from '@applejack/core';
import { Economy } from '@applejack/economy';
import { Inventory } from '@applejack/inventory';
import { Items } from '@applejack/items';
import { Jobs } from '@applejack/jobs';
import { Directions, TimedActions, World } from '@applejack/world';
import { Crafting } from '../services.ts';

/** What this module uses. */
export const Deps = {
  ...CoreServices,
  characters: Characters,
  crafting: Crafting,
  directions: Directions,
  economy: Economy,
  inventory: Inventory,
  items: Items,
  jobs: Jobs,
  timedActions: TimedActions,
  world: World,
};
export type Deps = Resolved<typeof Deps>;
