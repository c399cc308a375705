export {
  CommandGates,
  Commands,
  defineCommand,
  type Call,
  type CommandDefinition,
  type CommandGate,
  type ForwardingHandler,
  type PreparedHandler,
} from './commands/contract.ts';
export {
  Content,
  defineContentKind,
  reference,
  type ContentKind,
  type ContentReader,
  type ContentReport,
  type ContentRules,
  type ContentSet,
  type EntryOf,
} from './content/contract.ts';
export { problemAt, suggest, type SourceDocument } from './documents/document.ts';
export { BadInput, type Problem } from './errors/bad-input.ts';
export { Refusal, type Outcome } from './errors/refusal.ts';
export {
  EventBus,
  defineCancellableEvent,
  defineEvent,
  type Cancellable,
  type CancellableEventDefinition,
  type DurableDelivery,
  type EventDefinition,
  type FactOptions,
  type GuardOptions,
  type PayloadOf,
  type ProposalOptions,
} from './events/contract.ts';
export {
  ClearDeliveries,
  DeliveriesQuery,
  RetryDelivery,
  SkipDelivery,
} from './events/delivery-contract.ts';
export {
  History,
  JournalQuery,
  PageRequest,
  PrivateFacts,
  PrivateFactsRead,
  ReadJournal,
  defineHistory,
  privateFact,
  type HistoryDefinition,
  type HistoryLine,
  type HistoryPage,
  type OpenHistory,
  type PrivateFact,
} from './history/contract.ts';
export { Invariants, type Commit, type Invariant } from './invariants/contract.ts';
export { CoreModule } from './kernel/core-module.ts';
export { Log, type LogLevel } from './log/contract.ts';
export {
  Messages,
  Text,
  defineMessage,
  phrase,
  type MessageValues,
  type Phrase,
} from './messages/contract.ts';
export {
  ModuleDependencyError,
  type ModuleDependencyFailureKind,
} from './modules/dependency-error.ts';
export { GameModule, type ConfigurationContext, type ModuleClass } from './modules/game-module.ts';
export type { Release } from './modules/scope.ts';
export {
  Notices,
  Toast,
  defineNotice,
  type Audience,
  type NoticeDefinition,
  type Tone,
} from './notices/contract.ts';
export type { Block, FormField, ShownBlock } from './panels/blocks.ts';
export {
  Hud,
  PanelOpened,
  PanelView,
  PanelsView,
  definePanel,
  type PanelDefinition,
  type ShownPanel,
} from './panels/contract.ts';
export {
  CharacterLocators,
  PermissionGrants,
  Permissions,
  definePermission,
  type Actor,
  type ActorFor,
  type ActorKind,
  type ActorRule,
  type CharacterActor,
  type Permission,
} from './permissions/contract.ts';
export {
  DisablePlugin,
  EnablePlugin,
  ManagePlugins,
  PlayWhileLocked,
  Plugin,
  PluginCatalog,
  PluginsView,
  type PluginClass,
  type PluginState,
  type PluginStatus,
} from './plugins/contract.ts';
export { validateManifest, type PluginManifest } from './plugins/manifest.ts';
export {
  Routes,
  type RouteMethod,
  type RouteRequest,
  type RouteResponse,
} from './routes/contract.ts';
export { Queries, defineQuery, type QueryDefinition } from './queries/contract.ts';
export { Random } from './random/contract.ts';
export {
  Registries,
  defineRegistry,
  type Registry,
  type RegistryDefinition,
} from './registries/contract.ts';
export {
  defineService,
  type Dependencies,
  type OwnedNames,
  type Resolved,
  type ServiceRegistry,
  type ServiceResolver,
  type ServiceToken,
} from './services/contract.ts';
export { defineConfig, type ConfigDefinition, type ConfigOf } from './settings/contract.ts';
export {
  Store,
  defineTable,
  type Index,
  type IndexKey,
  type Migration,
  type Row,
  type RowOf,
  type Table,
  type TableDefinition,
  type TableOf,
} from './state/contract.ts';
export { Clock, defineTimer, type Deadline, type TimerDefinition } from './time/contract.ts';
export type { Synchronous } from './values/synchronous.ts';
export { Json, JsonObject, canonicalJson, type Frozen, type Path } from './values/json.ts';
export { Views, defineView, type Signal, type ViewDefinition } from './views/contract.ts';
export { FRAMEWORK_VERSION } from './version.ts';
