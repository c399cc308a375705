export type { Place } from './discovery.ts';
export { readDocument } from './files/document.ts';
export { readFolderFiles, type FolderFiles } from './files/folder-files.ts';
export { nearMissesInTown } from './files/near-misses.ts';
export { isRejected } from './is-rejected.ts';
export type { SharedModules } from './load/shared-modules.ts';
export { PluginFolder, type FolderChanges, type PluginFolderOptions } from './plugin-folder.ts';
export { catchStrayFaults } from './stray-faults.ts';

/** @internal */
export { findPlugins } from './discovery.ts';
/** @internal */
export { whyNoPlugin } from './load/screen.ts';
/** @internal */
export { fingerprintOfAll } from './files/fingerprint.ts';
/** @internal */
export { listFolderFiles } from './files/folder-files.ts';
/** @internal */
export { readAssets } from './files/assets.ts';
/** @internal */
export { Culprits } from './recovery/quarantine.ts';
/** @internal */
export { RecoveryFiles } from './recovery/recovery-files.ts';
/** @internal */
export { report, type Culprit, type Report } from './watchdog/reports.ts';
/** @internal */
export { startWatchdog, watchPlugins } from './watchdog/watchdog.ts';
