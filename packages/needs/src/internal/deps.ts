import { Characters, Conditions, Health, Presence } from '@applejack/characters';
import {
  Clock,
  EventBus,
  Hud,
  Log,
  Registries,
  Store,
  Views,
  type Resolved,
} from '@applejack/core';
import { World } from '@applejack/world';
import { Needs, Stamina } from '../services.ts';
import { NeedsConfig } from './settings.ts';

/** Everything that this module uses. */
export const Deps = {
  characters: Characters,
  clock: Clock,
  conditions: Conditions,
  events: EventBus,
  health: Health,
  hud: Hud,
  log: Log,
  needs: Needs,
  presence: Presence,
  registries: Registries,
  settings: NeedsConfig,
  stamina: Stamina,
  store: Store,
  views: Views,
  world: World,
};
export type Deps = Resolved<typeof Deps>;
