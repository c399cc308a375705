import { Characters, Sharing, SpeakingRate, Travellers } from '@applejack/characters';
import { CoreServices, type Resolved } from '@applejack/core';
import { Directions, World } from '@applejack/world';
import { Bank, Economy, PricePolicy } from '../services.ts';
import { EconomyConfig } from './settings.ts';

/** What this module uses. */
export const Deps = {
  ...CoreServices,
  bank: Bank,
  characters: Characters,
  directions: Directions,
  economy: Economy,
  pricePolicy: PricePolicy,
  settings: EconomyConfig,
  sharing: Sharing,
  speakingRate: SpeakingRate,
  travellers: Travellers,
  world: World,
};
export type Deps = Resolved<typeof Deps>;
