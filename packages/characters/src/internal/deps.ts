import { Accounts } from '@applejack/accounts';
import { CoreServices, type Resolved } from '@applejack/core';
import { CharacterFields } from '../fields.ts';
import { Appearances, Looks } from '../looks.ts';
import {
  Characters,
  Conditions,
  DamagePolicy,
  Health,
  Presence,
  RespawnPolicy,
  SpeakingRate,
} from '../services.ts';
import { Sharing } from '../sharing.ts';
import { Travellers } from '../travellers.ts';
import { CharactersConfig } from './settings.ts';

/** What this module uses. */
export const Deps = {
  ...CoreServices,
  accounts: Accounts,
  appearances: Appearances,
  characters: Characters,
  conditions: Conditions,
  damagePolicy: DamagePolicy,
  fields: CharacterFields,
  health: Health,
  looks: Looks,
  presence: Presence,
  respawnPolicy: RespawnPolicy,
  settings: CharactersConfig,
  sharing: Sharing,
  speakingRate: SpeakingRate,
  travellers: Travellers,
};
export type Deps = Resolved<typeof Deps>;
