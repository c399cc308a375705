import { Characters, Conditions, Presence } from '@applejack/characters';
import {
  Clock,
  Commands,
  Content,
  EventBus,
  Messages,
  Notices,
  Registries,
  Store,
  Views,
  type Resolved,
} from '@applejack/core';
import { Economy } from '@applejack/economy';
import { World } from '@applejack/world';
import { Jobs, Payday, SalaryPolicy } from '../services.ts';
import { JobsConfig } from './settings.ts';

/** Everything that this module uses. */
export const Deps = {
  characters: Characters,
  clock: Clock,
  commands: Commands,
  conditions: Conditions,
  content: Content,
  economy: Economy,
  events: EventBus,
  jobs: Jobs,
  messages: Messages,
  notices: Notices,
  payday: Payday,
  presence: Presence,
  registries: Registries,
  salaryPolicy: SalaryPolicy,
  settings: JobsConfig,
  store: Store,
  views: Views,
  world: World,
};
export type Deps = Resolved<typeof Deps>;
