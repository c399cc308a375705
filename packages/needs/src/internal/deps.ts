import { Characters, Conditions, Health, Presence } from '@applejack/characters';
import { CoreServices, type Resolved } from '@applejack/core';
import { World } from '@applejack/world';
import { Needs, Stamina } from '../services.ts';
import { NeedsConfig } from './settings.ts';

/** What this module uses. */
export const Deps = {
  ...CoreServices,
  characters: Characters,
  conditions: Conditions,
  health: Health,
  needs: Needs,
  presence: Presence,
  settings: NeedsConfig,
  stamina: Stamina,
  world: World,
};
export type Deps = Resolved<typeof Deps>;
