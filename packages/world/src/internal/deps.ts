import { CharacterFields, Characters, Conditions, Presence } from '@applejack/characters';
import { CoreServices, type Resolved } from '@applejack/core';
import { Daytime } from '../daytime.ts';
import { Emotes } from '../emotes.ts';
import { Instances } from '../instances.ts';
import { Markers } from '../markers.ts';
import { Npcs } from '../npcs.ts';
import {
  Directions,
  Passengers,
  ReachPolicy,
  Reports,
  Space,
  Spectators,
  World,
} from '../services.ts';
import { Things } from '../things.ts';
import { TimedActions } from '../timed-actions.ts';
import { WorldConfig } from './settings.ts';

/** What this module uses. */
export const Deps = {
  ...CoreServices,
  characters: Characters,
  conditions: Conditions,
  daytime: Daytime,
  directions: Directions,
  emotes: Emotes,
  fields: CharacterFields,
  instances: Instances,
  markers: Markers,
  npcs: Npcs,
  passengers: Passengers,
  presence: Presence,
  reachPolicy: ReachPolicy,
  reports: Reports,
  settings: WorldConfig,
  space: Space,
  spectators: Spectators,
  things: Things,
  timedActions: TimedActions,
  world: World,
};
export type Deps = Resolved<typeof Deps>;
