export { bootKernel, type BootOptions } from './boot/boot.ts';
export type { Kernel, ModuleReport, TownSchemas } from './boot/kernel.ts';
export type { TownFiles } from './boot/town-files.ts';
export type { Asset } from './features/assets.ts';
export { Audit, checkState } from './features/audit.ts';
export type { LanguageFiles } from './features/built-in-languages.ts';
export type { Catalogue } from './features/catalogues.ts';
export type { SentNotice } from './features/notices.ts';
export { Settings } from './features/settings.ts';
export { inspect as inspectSource, type Candidate } from './plugins/candidate.ts';
export type { PluginChanges, PluginOptions, PluginSource } from './plugins/source.ts';
export type { DispatchOptions } from './requests/commands/dispatcher.ts';
export { parseInput } from './requests/input.ts';
export { resolveBootOrder } from './runtime/boot-order.ts';
export { ModuleStageError, type BootStage } from './runtime/module-instance.ts';
export type { Registration } from './runtime/scope.ts';
export { supplyPort, type SuppliedPort } from './runtime/services/container.ts';
export type { Timing } from './runtime/timings.ts';
export { MemoryStorage } from './state/memory-storage.ts';
export { Problems, formatProblem } from './values/bad-input.ts';
export type {
  Host,
  HostClock,
  JournalEntry,
  JournalFact,
  JournalGroup,
  JournalScan,
  LogRecord,
  RowChange,
  ScannedEntries,
  Storage,
  StoredPosition,
  StoredRow,
  Work,
  WorkContext,
} from './values/ports.ts';
export { CoreMessages } from './values/refusal.ts';
export { toError } from './values/to-error.ts';
