import { Accounts } from '@applejack/accounts';
import { CoreServices, type Resolved } from '@applejack/core';
import {
  Characters,
  Conditions,
  Health,
  Presence,
  RespawnPolicy,
  SpeakingRate,
} from '../services.ts';
import { CharactersConfig } from './settings.ts';

/** What this module uses. */
export const Deps = {
  ...CoreServices,
  accounts: Accounts,
  characters: Characters,
  conditions: Conditions,
  health: Health,
  presence: Presence,
  respawnPolicy: RespawnPolicy,
  settings: CharactersConfig,
  speakingRate: SpeakingRate,
};
export type Deps = Resolved<typeof Deps>;
