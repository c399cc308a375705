import { ClientCodeView } from '../api/client-code.ts';
import { CoreServices } from '../api/core-services.ts';
import { CurrencyView } from '../api/messages.ts';
import { ModulesView, PluginCatalog, PluginsView } from '../api/plugins.ts';
import type { ServiceToken } from '../api/services.ts';
import { Together } from '../api/together.ts';
import { Histories } from '../features/history/histories.ts';
import { serveJournalSearch } from '../features/history/journal-search.ts';
import { Privacy } from '../features/history/privacy.ts';
import { AbsentGuards } from '../plugins/absent-guards.ts';
import { withArgumentChecks } from '../plugins/argument-checks.ts';
import { Catalog } from '../plugins/catalog.ts';
import { serveDeliveries } from '../plugins/delivery-commands.ts';
import { Dispatcher } from '../requests/commands/dispatcher.ts';
import { Executor } from '../requests/commands/executor.ts';
import { Receipts } from '../requests/commands/receipts.ts';
import { logFor } from '../runtime/log.ts';
import { createRandom } from '../runtime/random.ts';
import type { Scope } from '../runtime/scope.ts';
import { Bus } from '../state/events/bus.ts';
import { Outbox } from '../state/events/outbox.ts';
import { Subscriptions } from '../state/events/subscriptions.ts';
import { liveTimersFor } from '../state/time/live-timers.ts';
import { StoredTimers } from '../state/time/stored-timers.ts';
import { Topic } from '../state/tracking.ts';
import type { Runtime } from './runtime.ts';

const SAVE_TIME_EVERY_MS = 10_000;
const SWEEP_EVERY_MS = 60_000;

/** The parts that keep tables of their own, and so are built once storage has been loaded. */
export interface StoredParts {
  readonly absentGuards: AbsentGuards;
  readonly catalog: Catalog;
  readonly outbox: Outbox;
  readonly subscriptions: Subscriptions;
}

/** Provides core's services, and its own commands, views and queries. */
export function provideCoreServices(runtime: Runtime, requiredIds: readonly string[]): StoredParts {
  const { core, faults, hold, host, running, services, transactions } = runtime;
  const random = Object.freeze(createRandom(host, runtime.ids));
  const timers = new StoredTimers(runtime);
  const outbox = new Outbox(runtime);
  const privacy: Privacy = new Privacy(runtime, () => bus.bind(core));
  const histories = new Histories(runtime, privacy);
  const absentGuards = new AbsentGuards(runtime, requiredIds);
  const subscriptions = new Subscriptions({ absentGuards, hold, host, outbox });
  const stored = { absentGuards, outbox, subscriptions };
  const bus = new Bus({ ...stored, faults, histories, hold, host, running, transactions });
  const catalog = new Catalog(host, new Topic(runtime.tracker));
  const pluginCatalog = catalog.asService();

  function provide<T extends object>(
    token: ServiceToken<T>,
    bind: (scope: Scope) => NoInfer<T>,
  ): void {
    services.addBound(token, (scope) => withArgumentChecks(scope, token, bind(scope)));
  }
  provide(CoreServices.assets, (scope) => runtime.assets.bind(scope));
  provide(CoreServices.clock, (scope) => ({
    now: (): number => transactions.now(),
    realNow: (): number => host.clock.realMs(),
    afterStart: (run): void =>
      scope.whenReady(() =>
        runtime.running.afterStart(() => {
          const name = 'Its afterStart work';
          runtime.effects.run([{ scope, name, run: scope.wrap(name, run) }], null);
        }),
      ),
    ...liveTimersFor(scope, runtime),
    ...timers.bind(scope),
  }));
  provide(CoreServices.commands, (scope) => runtime.handlers.bind(scope));
  provide(CoreServices.content, (scope) => runtime.content.bind(scope));
  provide(CoreServices.events, (scope) => bus.bind(scope));
  provide(CoreServices.history, (scope) => histories.bind(scope));
  provide(CoreServices.hud, (scope) => runtime.panels.bind(scope));
  provide(CoreServices.log, (scope) => logFor(host, scope.id));
  provide(CoreServices.messages, (scope) => runtime.messages.bind(scope));
  provide(CoreServices.notices, (scope) => runtime.notices.bind(scope));
  provide(CoreServices.permissions, (scope) => runtime.access.bind(scope));
  provide(PluginCatalog, () => pluginCatalog);
  provide(CoreServices.queries, (scope) => runtime.queries.bind(scope));
  provide(CoreServices.random, () => random);
  provide(CoreServices.registries, (scope) => runtime.registries.bind(scope));
  provide(CoreServices.routes, (scope) => runtime.router.bind(scope));
  provide(CoreServices.store, (scope) => runtime.tables.bind(scope));
  provide(CoreServices.views, (scope) => runtime.views.bind(scope));

  const views = runtime.views.bind(core);
  serveJournalSearch(runtime.queries.bind(core), runtime, privacy);
  serveDeliveries(runtime, outbox);
  runtime.panels.serve(views, runtime.views.checkedProvider(core), runtime.queries.bind(core));
  views.provide(PluginsView, () => ({ plugins: pluginCatalog.current() }));
  const messages = runtime.messages.bind(core);
  views.provide(CurrencyView, ({ actor }) => messages.currency(actor.locale));
  views.provide(ClientCodeView, ({ actor }) => ({
    plugins: runtime.assets.clientCode().map((plugin) => ({
      ...plugin,
      translations: runtime.messages.translationsOf(plugin.id, actor.locale),
    })),
  }));
  views.provide(ModulesView, () => ({ ids: runtime.running.moduleIds() }));
  // A crash in a quiet spell then costs stored timers no more than this.
  liveTimersFor(core, runtime).every(SAVE_TIME_EVERY_MS, () => runtime.journal.durable());
  return { ...stored, catalog };
}

/** Builds the dispatcher, and starts the sweeps that keep its memory bounded. */
export async function startDispatcher(runtime: Runtime): Promise<Dispatcher> {
  const { budget, queryBudget, rateLimit, retryRateLimit, viewRateLimit } = runtime;
  const receipts = new Receipts(runtime);
  await receipts.load();
  const timers = liveTimersFor(runtime.core, runtime);

  const sweepReceipts = (): void => {
    if (receipts.sweepOldest()) timers.after(1, sweepReceipts);
  };
  timers.every(SWEEP_EVERY_MS, sweepReceipts);
  timers.every(SWEEP_EVERY_MS, () => {
    for (const each of [rateLimit, retryRateLimit, viewRateLimit, budget, queryBudget])
      each.forgetIdle();
  });
  const dispatcher = new Dispatcher(runtime, receipts, new Executor(runtime, receipts));
  runtime.handlers.bind(runtime.core).handle(Together, ({ actor, input: { commands } }) => ({
    values: commands.map(({ name, input }) => dispatcher.runWithin(actor, name, input)),
  }));
  return dispatcher;
}
