import { Characters, SpeakingRate } from '@applejack/characters';
import {
  Commands,
  EventBus,
  History,
  Hud,
  Messages,
  Notices,
  Queries,
  Random,
  Registries,
  Store,
  Views,
  type Resolved,
} from '@applejack/core';
import { World } from '@applejack/world';
import { Bank, Economy, PricePolicy } from '../services.ts';
import { EconomyConfig } from './settings.ts';

/** Everything that this module uses. */
export const Deps = {
  bank: Bank,
  characters: Characters,
  commands: Commands,
  economy: Economy,
  events: EventBus,
  history: History,
  hud: Hud,
  messages: Messages,
  notices: Notices,
  pricePolicy: PricePolicy,
  queries: Queries,
  random: Random,
  registries: Registries,
  settings: EconomyConfig,
  speakingRate: SpeakingRate,
  store: Store,
  views: Views,
  world: World,
};
export type Deps = Resolved<typeof Deps>;
