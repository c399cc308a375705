export { builtInLanguages } from './built-in-files.ts';
export { BUNDLED_PLUGIN_IDS, bundledPlace } from './bundled-plugins.ts';
export { checkTown, type CheckReport } from './check.ts';
export { makeOwnerLink, type OwnerLinkOptions } from './owner-link.ts';
export { listPlugins, type InstalledPlugin } from './installed-plugins.ts';
export type { Logger } from './log.ts';
export { MODULES, RESERVED_IDS, SHARED_MODULES } from './modules.ts';
export { startTown, type RunningTown, type StartOptions } from './start.ts';
export { SETTINGS_FILE, type Environment } from './town/settings-file.ts';
export {
  backUpTown,
  migrateTown,
  restoreTown,
  rewindTown,
  startNewWorld,
  type DataOptions,
} from './data/copies.ts';
export { verifyTown, type Verdict } from './data/verify.ts';
export type { Moment, Progress } from '@applejack/storage';
