export {
  CommandGates,
  Commands,
  defineCommand,
  type Call,
  type CommandDefinition,
  type CommandGate,
  type ForwardingHandler,
  type PreparedHandler,
} from './api/commands.ts';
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
} from './api/content.ts';
export { problemAt, suggest, type SourceDocument } from './values/documents/document.ts';
export { BadInput, type Problem } from './values/bad-input.ts';
export { Refusal, type Outcome } from './values/refusal.ts';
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
} from './api/events.ts';
export { ClearDeliveries, DeliveriesQuery, RetryDelivery, SkipDelivery } from './api/deliveries.ts';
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
} from './api/history.ts';
export { Invariants, type Commit, type Invariant } from './api/invariants.ts';
export { CoreModule } from './boot/core-module.ts';
export { Log, type LogLevel } from './api/log.ts';
export {
  Messages,
  Text,
  defineMessage,
  phrase,
  type MessageValues,
  type Phrase,
} from './api/messages.ts';
export { ModuleDependencyError, type ModuleDependencyFailureKind } from './api/dependency-error.ts';
export { GameModule, type ConfigurationContext, type ModuleClass } from './api/game-module.ts';
export type { Release } from './runtime/scope.ts';
export {
  Notices,
  Toast,
  defineNotice,
  type Audience,
  type NoticeDefinition,
  type Tone,
} from './api/notices.ts';
export type { Block, FormField, ShownBlock } from './api/blocks.ts';
export {
  Hud,
  PanelOpened,
  PanelView,
  PanelsView,
  definePanel,
  type PanelDefinition,
  type ShownPanel,
} from './api/panels.ts';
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
} from './api/permissions.ts';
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
} from './api/plugins.ts';
export { validateManifest, type PluginManifest } from './api/manifest.ts';
export { Routes, type RouteMethod, type RouteRequest, type RouteResponse } from './api/routes.ts';
export { Queries, defineQuery, type QueryDefinition } from './api/queries.ts';
export { Random } from './api/random.ts';
export {
  Registries,
  defineRegistry,
  type Registry,
  type RegistryDefinition,
} from './api/registries.ts';
export {
  defineService,
  type Dependencies,
  type OwnedNames,
  type Resolved,
  type ServiceRegistry,
  type ServiceResolver,
  type ServiceToken,
} from './api/services.ts';
export { defineConfig, type ConfigDefinition, type ConfigOf } from './api/settings.ts';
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
} from './api/tables.ts';
export { Clock, defineTimer, type Deadline, type TimerDefinition } from './api/time.ts';
export type { Synchronous } from './values/synchronous.ts';
export { Json, JsonObject, canonicalJson, type Frozen, type Path } from './values/json.ts';
export { Views, defineView, type Signal, type ViewDefinition } from './api/views.ts';
export { FRAMEWORK_VERSION } from './values/version.ts';
