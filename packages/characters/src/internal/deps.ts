import { Accounts } from '@applejack/accounts';
import {
  Clock,
  Commands,
  EventBus,
  Hud,
  Random,
  Registries,
  Store,
  Views,
  type Resolved,
} from '@applejack/core';
import {
  Characters,
  Conditions,
  Health,
  Presence,
  RespawnPolicy,
  SpeakingRate,
} from '../services.ts';
import { CharactersConfig } from './settings.ts';

/** Everything that this module uses. */
export const Deps = {
  accounts: Accounts,
  characters: Characters,
  clock: Clock,
  commands: Commands,
  conditions: Conditions,
  events: EventBus,
  health: Health,
  hud: Hud,
  presence: Presence,
  random: Random,
  registries: Registries,
  respawnPolicy: RespawnPolicy,
  settings: CharactersConfig,
  speakingRate: SpeakingRate,
  store: Store,
  views: Views,
};
export type Deps = Resolved<typeof Deps>;
