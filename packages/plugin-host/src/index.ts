export { readDocument } from './files/document.ts';
export { fingerprintOfAll } from './files/fingerprint.ts';
export { listFolderFiles, readFolderFiles, type FolderFiles } from './files/folder-files.ts';
export { findPlugins, type Place } from './discovery.ts';
export type { SharedModules } from './load/shared-modules.ts';
export { PluginFolder, type FolderChanges, type PluginFolderOptions } from './plugin-folder.ts';
export { catchStrayFaults } from './stray-faults.ts';
