import { Characters, Conditions } from '@applejack/characters';
import { CoreServices, type Resolved } from '@applejack/core';
import { Jobs } from '@applejack/jobs';
import { Law } from '@applejack/law';
import { World } from '@applejack/world';
import { OfficialsConfig } from './settings.ts';

/** What this plugin uses. */
export const Deps = {
  ...CoreServices,
  characters: Characters,
  conditions: Conditions,
  jobs: Jobs,
  law: Law,
  settings: OfficialsConfig,
  world: World,
};
export type Deps = Resolved<typeof Deps>;
