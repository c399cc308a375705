import { Characters, Conditions, Presence } from '@applejack/characters';
import {
  Clock,
  Commands,
  Content,
  EventBus,
  Log,
  Messages,
  Notices,
  Permissions,
  Random,
  Registries,
  Store,
  Views,
  type Resolved,
} from '@applejack/core';
import { Passengers, ReachPolicy, World } from '../services.ts';
import { Things } from '../things.ts';
import { TimedActions } from '../timed-actions.ts';
import { WorldConfig } from './settings.ts';

/** Everything that this module uses. */
export const Deps = {
  characters: Characters,
  clock: Clock,
  commands: Commands,
  conditions: Conditions,
  content: Content,
  events: EventBus,
  log: Log,
  messages: Messages,
  notices: Notices,
  passengers: Passengers,
  permissions: Permissions,
  presence: Presence,
  random: Random,
  reachPolicy: ReachPolicy,
  registries: Registries,
  settings: WorldConfig,
  store: Store,
  things: Things,
  timedActions: TimedActions,
  views: Views,
  world: World,
};
export type Deps = Resolved<typeof Deps>;
