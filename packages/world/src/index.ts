export { Maps, Places } from './content.ts';
export * from './contract.ts';
export { WorldModule } from './module.ts';
export {
  Sight,
  SpeedLimits,
  TickListeners,
  World,
  type Movement,
  type SightChanges,
  type Sighting,
  type SpeedLimit,
  type Watcher,
} from './services.ts';
