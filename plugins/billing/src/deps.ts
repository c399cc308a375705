import { Blocks, Characters, Conditions } from '@applejack/characters';
import { CoreServices, type Resolved } from '@applejack/core';
import { Economy } from '@applejack/economy';
import { Jobs } from '@applejack/jobs';
import { World } from '@applejack/world';
import { BillingConfig } from './settings.ts';

/** What this plugin uses. */
export const Deps = {
  ...CoreServices,
  blocks: Blocks,
  characters: Characters,
  conditions: Conditions,
  economy: Economy,
  jobs: Jobs,
  settings: BillingConfig,
  world: World,
};
export type Deps = Resolved<typeof Deps>;
