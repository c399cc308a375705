export { readDocument } from './files/document.ts';
export { readFolderFiles, type FolderFiles } from './files/folder-files.ts';
export { isRejected } from './is-rejected.ts';
export type { SharedModules } from './load/shared-modules.ts';
export { PluginFolder, type FolderChanges, type PluginFolderOptions } from './plugin-folder.ts';
export { catchStrayFaults } from './stray-faults.ts';

/** @internal */
export { findPlugins, type Place } from './discovery.ts';
/** @internal */
export { whyNoPlugin } from './load/screen.ts';
/** @internal */
export { fingerprintOfAll } from './files/fingerprint.ts';
/** @internal */
export { listFolderFiles } from './files/folder-files.ts';
