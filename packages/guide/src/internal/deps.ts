import { Characters } from '@applejack/characters';
import { CoreServices, type Resolved } from '@applejack/core';
import { Directions, Space, World } from '@applejack/world';

/** What this module uses. */
export const Deps = {
  ...CoreServices,
  characters: Characters,
  directions: Directions,
  space: Space,
  world: World,
};
export type Deps = Resolved<typeof Deps>;
