import { CoreServices, type Resolved } from '@applejack/core';
import { Economy } from '@applejack/economy';
import { Inventory } from '@applejack/inventory';
import { Jobs, SalaryPolicy } from '@applejack/jobs';
import { Config } from './settings.ts';

/** What this plugin uses. */
export const Deps = {
  ...CoreServices,
  economy: Economy,
  inventory: Inventory,
  jobs: Jobs,
  salaryPolicy: SalaryPolicy,
  settings: Config,
};
export type Deps = Resolved<typeof Deps>;
