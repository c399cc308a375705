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
  InputChecks,
  defineCommand,
  type Call,
  type CommandDefinition,
  type CommandGate,
  type ForwardingHandler,
  type PendingCommand,
  type PreparedHandler,
} from './api/commands.ts';
export * from './api/content.ts';
export * from './api/core-services.ts';
export * from './api/deliveries.ts';
export * from './api/dependency-error.ts';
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
export * from './api/history.ts';
export * from './api/http.ts';
export * from './api/invariants.ts';
export * from './api/log.ts';
export { validateManifest, type PluginManifest } from './api/manifest.ts';
export * from './api/messages.ts';
export * from './api/notices.ts';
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
export * from './api/permissions.ts';
export * from './api/plugins.ts';
export * from './api/queries.ts';
export * from './api/random.ts';
export * from './api/registries.ts';
export * from './api/routes.ts';
export * from './api/services.ts';
export * from './api/settings.ts';
export * from './api/tables.ts';
export * from './api/time.ts';
export * from './api/together.ts';
export * from './api/views.ts';
export { CoreModule } from './boot/core-module.ts';
export type { Actor, ActorKind } from './values/actor.ts';
export { BadInput, type Problem } from './values/bad-input.ts';
export { problemAt, type SourceDocument } from './values/documents/document.ts';
export {
  Json,
  JsonObject,
  canonicalJson,
  freezeDeeply,
  type Frozen,
  type Path,
} from './values/json.ts';
export { DOLLARS, Money, moneyFormatter, parseMoney, type Currency } from './values/money.ts';
export { Text, defineMessage, phrase, type MessageValues, type Phrase } from './values/phrases.ts';
export type { LogLevel } from './values/ports.ts';
export { Refusal, type Outcome } from './values/refusal.ts';
export type { Release } from './values/release.ts';
export { explainInput } from './values/input-problems.ts';
export { suggest } from './values/suggest.ts';
export type { Synchronous } from './values/synchronous.ts';
export { FRAMEWORK_VERSION } from './values/version.ts';
