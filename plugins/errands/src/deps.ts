import { CoreServices, type Resolved } from '@applejack/core';
import { Economy } from '@applejack/economy';
import { Directions, Npcs, Space, Things, World } from '@applejack/world';
import { ErrandsConfig } from './settings.ts';

/** What this plugin uses. */
export const Deps = {
  ...CoreServices,
  directions: Directions,
  economy: Economy,
  npcs: Npcs,
  settings: ErrandsConfig,
  space: Space,
  things: Things,
  world: World,
};
export type Deps = Resolved<typeof Deps>;
