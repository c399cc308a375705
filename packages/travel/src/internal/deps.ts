import { Accounts, Handovers, Moderation } from '@applejack/accounts';
import { Characters, Presence, Travellers } from '@applejack/characters';
import { CoreServices, type Resolved } from '@applejack/core';
import { Directions, World } from '@applejack/world';
import { Travel } from '../services.ts';
import { TravelConfig } from './settings.ts';

/** What this module uses. */
export const Deps = {
  ...CoreServices,
  accounts: Accounts,
  characters: Characters,
  moderation: Moderation,
  directions: Directions,
  handovers: Handovers,
  presence: Presence,
  settings: TravelConfig,
  travel: Travel,
  travellers: Travellers,
  world: World,
};
export type Deps = Resolved<typeof Deps>;
