import {
  Commands,
  EventBus,
  Hud,
  Notices,
  Random,
  Registries,
  type Resolved,
} from '@applejack/core';
import { Economy } from '@applejack/economy';
import { Inventory } from '@applejack/inventory';
import { Jobs, SalaryPolicy } from '@applejack/jobs';
import { Config } from './settings.ts';

/** Everything that this plugin uses. */
export const Deps = {
  commands: Commands,
  economy: Economy,
  events: EventBus,
  hud: Hud,
  inventory: Inventory,
  jobs: Jobs,
  notices: Notices,
  random: Random,
  registries: Registries,
  salaryPolicy: SalaryPolicy,
  settings: Config,
};
export type Deps = Resolved<typeof Deps>;
