export type { DispatchOptions } from './commands/dispatcher.ts';
export { formatProblem } from './errors/bad-input.ts';
export { toError } from './errors/faults.ts';
export { CoreMessages } from './errors/refusal.ts';
export { bootKernel, type BootOptions } from './kernel/boot.ts';
export type { Kernel, ModuleReport, TownSchemas } from './kernel/kernel.ts';
export type {
  Host,
  HostClock,
  JournalEntry,
  JournalFact,
  JournalGroup,
  JournalScan,
  ScannedEntries,
  LogRecord,
  RowChange,
  Storage,
  StoredPosition,
  StoredRow,
  Work,
  WorkContext,
} from './kernel/ports.ts';
export type { Catalogue } from './messages/catalogues.ts';
export { ModuleStageError, type BootStage } from './modules/instance.ts';
export { resolveBootOrder } from './modules/resolver.ts';
export type { Registration } from './modules/scope.ts';
export type { SentNotice } from './notices/notices.ts';
export type { PluginChanges, PluginOptions, PluginSource } from './plugins/source.ts';
export { supplyPort, type SuppliedPort } from './services/container.ts';
export { Settings } from './settings/settings.ts';
export { MemoryStorage } from './state/memory-storage.ts';
export { parseInput } from './commands/input.ts';
export type { TownFiles } from './kernel/town-files.ts';
export { inspect as inspectSource, type Candidate } from './plugins/candidate.ts';
export { Audit, checkState } from './invariants/audit.ts';
export type { Timing } from './kernel/timings.ts';
