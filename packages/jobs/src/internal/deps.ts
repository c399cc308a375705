import { Characters, Conditions, Presence } from '@applejack/characters';
import { CoreServices, type Resolved } from '@applejack/core';
import { Economy } from '@applejack/economy';
import { Directions, World } from '@applejack/world';
import { Jobs, Payday, SalaryPolicy } from '../services.ts';
import { JobsConfig } from './settings.ts';

/** What this module uses. */
export const Deps = {
  ...CoreServices,
  characters: Characters,
  conditions: Conditions,
  directions: Directions,
  economy: Economy,
  jobs: Jobs,
  payday: Payday,
  presence: Presence,
  salaryPolicy: SalaryPolicy,
  settings: JobsConfig,
  world: World,
};
export type Deps = Resolved<typeof Deps>;
