import { Characters } from '@applejack/characters';
import {
  Clock,
  Commands,
  EventBus,
  Hud,
  Notices,
  Random,
  Registries,
  Store,
  type Resolved,
} from '@applejack/core';
import { Jobs } from '@applejack/jobs';
import { Law } from '@applejack/law';
import { World } from '@applejack/world';
import { OfficialsConfig } from './settings.ts';

/** Everything that this plugin uses. */
export const Deps = {
  characters: Characters,
  clock: Clock,
  commands: Commands,
  events: EventBus,
  hud: Hud,
  jobs: Jobs,
  law: Law,
  notices: Notices,
  random: Random,
  registries: Registries,
  settings: OfficialsConfig,
  store: Store,
  world: World,
};
export type Deps = Resolved<typeof Deps>;
