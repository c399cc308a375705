export { MapKind, PlaceKind, ZoneKind } from './content.ts';
export * from './contract.ts';
export { doorLabel, placeLabel } from './internal/messages.ts';
export { WorldModule } from './module.ts';
export {
  Barriers,
  Directions,
  GaitListeners,
  Passengers,
  ReachPolicy,
  RunBans,
  Sight,
  SpawnRules,
  SpeedBoosts,
  SpeedLimits,
  TickListeners,
  World,
  type Barrier,
  type Gait,
  type Movement,
  type ReachRequest,
  type SightChanges,
  type Sighting,
  type SpawnRule,
  type SpeedBoost,
  type SpeedLimit,
  type Watcher,
} from './services.ts';
export {
  DoorDescribers,
  Interactions,
  ThingKinds,
  Things,
  type Action,
  type Appearance,
  type DoorDescriber,
  type InteractionSource,
  type Thing,
  type ThingKey,
  type ThingKind,
} from './things.ts';
export {
  TimedActionKinds,
  TimedActions,
  defineTimedAction,
  timedActionKind,
  type Interruption,
  type TimedAction,
  type TimedActionDefinition,
  type TimedActionKind,
  type TimedActionSteps,
} from './timed-actions.ts';
