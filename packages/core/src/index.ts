export { Assets, asset, type AssetKind } from './api/assets.ts';
export { ClientCodeView, textFormatter, type ClientCode } from './api/client-code.ts';
export {
  textOfBlock,
  type Block,
  type FormField,
  type PanelAction,
  type PanelRow,
  type ShownBlock,
  type ShownField,
  type ShownPanelAction,
  type ShownRow,
} from './api/blocks.ts';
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
  defineContent,
  defineContentKind,
  reference,
  type BuiltInContent,
  type ContentKind,
  type ContentReader,
  type ContentReport,
  type ContentRules,
  type ContentSet,
  type EntryOf,
} from './api/content.ts';
export { CoreServices } from './api/core-services.ts';
export { ClearDeliveries, DeliveriesQuery, RetryDelivery, SkipDelivery } from './api/deliveries.ts';
export { ModuleDependencyError, type ModuleDependencyFailureKind } from './api/dependency-error.ts';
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
export { GameModule, type ConfigurationContext, type ModuleClass } from './api/game-module.ts';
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
export {
  ApiRoutes,
  RefusalStatuses,
  defineApiRoute,
  type ApiCall,
  type ApiRoute,
  type AuthenticatedCall,
  type RefusalStatus,
} from './api/http.ts';
export { Invariants, type Commit, type Invariant } from './api/invariants.ts';
export { Log } from './api/log.ts';
export { validateManifest, type PluginManifest } from './api/manifest.ts';
export { CurrencyView, Messages, type ClientWords, type KnownMessage } from './api/messages.ts';
export {
  Notices,
  Sound,
  Toast,
  defineNotice,
  type Audience,
  type NoticeDefinition,
  type Tone,
} from './api/notices.ts';
export {
  Hud,
  PanelHistoryQuery,
  PanelOpened,
  PanelView,
  PanelsView,
  ToolsView,
  definePanel,
  type Drawing,
  type PanelDefinition,
  type ShownPanel,
  type ToolDefinition,
} from './api/panels.ts';
export {
  CharacterLocators,
  PermissionGrants,
  Permissions,
  definePermission,
  type ActorFor,
  type ActorRule,
  type CharacterActor,
  type Permission,
} from './api/permissions.ts';
export {
  DisablePlugin,
  EnablePlugin,
  ManagePlugins,
  ModulesView,
  PlayWhileLocked,
  Plugin,
  PluginCatalog,
  PluginsView,
  type PluginClass,
  type PluginState,
  type PluginStatus,
} from './api/plugins.ts';
export { Queries, defineQuery, type QueryDefinition } from './api/queries.ts';
export { Random } from './api/random.ts';
export {
  Registries,
  defineRegistry,
  type Registry,
  type RegistryDefinition,
} from './api/registries.ts';
export { Routes, type RouteMethod, type RouteRequest, type RouteResponse } from './api/routes.ts';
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
export { Views, defineView, type Signal, type ViewDefinition } from './api/views.ts';
export { CoreModule } from './boot/core-module.ts';
export type { Actor, ActorKind } from './values/actor.ts';
export { BadInput, type Problem } from './values/bad-input.ts';
export { problemAt, type SourceDocument } from './values/documents/document.ts';
export { Json, JsonObject, canonicalJson, type Frozen, type Path } from './values/json.ts';
export { DOLLARS, Money, moneyFormatter, parseMoney, type Currency } from './values/money.ts';
export { Text, defineMessage, phrase, type MessageValues, type Phrase } from './values/phrases.ts';
export type { LogLevel } from './values/ports.ts';
export { Refusal, type Outcome } from './values/refusal.ts';
export type { Release } from './values/release.ts';
export { explainInput } from './values/input-problems.ts';
export { suggest } from './values/suggest.ts';
export type { Synchronous } from './values/synchronous.ts';
export { FRAMEWORK_VERSION } from './values/version.ts';
