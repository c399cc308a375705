import { Commands } from '../api/commands.ts';
import { Dispatcher } from '../requests/commands/dispatcher.ts';
import { RateLimit, type Rate } from '../requests/rate-limit.ts';
import { Receipts } from '../requests/commands/receipts.ts';
import { Content } from '../api/content.ts';
import { Bus } from '../state/events/bus.ts';
import { EventBus } from '../api/events.ts';
import { serveDeliveries } from '../plugins/delivery-commands.ts';
import { Outbox } from '../state/events/outbox.ts';
import { Subscriptions } from '../state/events/subscriptions.ts';
import { History } from '../api/history.ts';
import { Histories } from '../features/history/histories.ts';
import { serveJournalSearch } from '../features/history/journal-search.ts';
import { Privacy } from '../features/history/privacy.ts';
import { Log } from '../api/log.ts';
import { logFor } from '../runtime/log.ts';
import { Messages } from '../api/messages.ts';
import { Notices } from '../api/notices.ts';
import { Hud } from '../api/panels.ts';
import { Permissions } from '../api/permissions.ts';
import { AbsentGuards } from '../plugins/absent-guards.ts';
import { Catalog } from '../plugins/catalog.ts';
import { PluginCatalog, PluginsView } from '../api/plugins.ts';
import { Queries } from '../api/queries.ts';
import { Random } from '../api/random.ts';
import { createRandom } from '../runtime/random.ts';
import { Registries } from '../api/registries.ts';
import { Routes } from '../api/routes.ts';
import { Router } from '../requests/router.ts';
import { Store } from '../api/tables.ts';
import { Clock } from '../api/time.ts';
import { liveTimersFor } from '../state/time/live-timers.ts';
import { StoredTimers, TimerRows } from '../state/time/stored-timers.ts';
import { Views } from '../api/views.ts';
import { Topic } from '../state/tracking.ts';
import type { Runtime } from './runtime.ts';

const SAVE_TIME_EVERY_MS = 10_000;
const SWEEP_EVERY_MS = 60_000;

/** Provides core's services. Storage must have been loaded, since some of them keep tables. */
export function provideCoreServices(
  runtime: Runtime,
  requiredIds: readonly string[],
): {
  absentGuards: AbsentGuards;
  catalog: Catalog;
  outbox: Outbox;
  router: Router;
  subscriptions: Subscriptions;
} {
  const { core, host, services, transactions } = runtime;
  const random = Object.freeze(createRandom(host, runtime.ids));
  const timers = new StoredTimers({
    faults: runtime.faults,
    host,
    ids: runtime.ids,
    rows: runtime.tables.open(core, TimerRows),
    scheduler: runtime.scheduler,
    transactions,
  });

  const outbox = new Outbox(runtime);
  const privacy: Privacy = new Privacy(runtime, () => bus.bind(core));
  const histories = new Histories(runtime, privacy);
  const absentGuards = new AbsentGuards(runtime, requiredIds);
  const subscriptions = new Subscriptions(runtime, outbox, absentGuards);
  const bus = new Bus(runtime, { absentGuards, histories, outbox, subscriptions });
  const router = new Router(runtime);
  const catalog = new Catalog(host, new Topic(runtime.tracker));
  const pluginCatalog = catalog.asService();

  services.addBound(Clock, (scope) => ({
    now: (): number => transactions.now(),
    realNow: (): number => runtime.time.realNow(),
    ...liveTimersFor(scope, runtime),
    ...timers.bind(scope),
  }));
  services.addBound(Commands, (scope) => runtime.handlers.bind(scope));
  services.addBound(Content, (scope) => runtime.content.bind(scope));
  services.addBound(EventBus, (scope) => bus.bind(scope));
  services.addBound(History, (scope) => histories.bind(scope));
  services.addBound(Hud, (scope) => runtime.panels.bind(scope));
  services.addBound(Log, (scope) => logFor(host, scope.id));
  services.addBound(Messages, () => ({
    format: (text, locale): string => runtime.messages.format(text, locale),
  }));
  services.addBound(Notices, (scope) => runtime.notices.bind(scope));
  services.addBound(Permissions, (scope) => runtime.access.bind(scope));
  services.addBound(PluginCatalog, () => pluginCatalog);
  services.addBound(Queries, (scope) => runtime.queries.bind(scope));
  services.addBound(Random, () => random);
  services.addBound(Registries, (scope) => runtime.registries.bind(scope));
  services.addBound(Routes, (scope) => router.bind(scope));
  services.addBound(Store, (scope) => runtime.tables.bind(scope));
  services.addBound(Views, (scope) => runtime.views.bind(scope));

  serveJournalSearch(runtime.queries.bind(core), runtime, privacy);
  serveDeliveries(runtime, outbox);
  runtime.panels.provideViews(runtime.views.bind(core));
  runtime.views.bind(core).provide(PluginsView, () => ({ plugins: pluginCatalog.current() }));
  // A crash in a quiet spell then costs stored timers no more than this.
  liveTimersFor(core, runtime).every(SAVE_TIME_EVERY_MS, () => runtime.journal.durable());
  return { absentGuards, catalog, outbox, router, subscriptions };
}

/** Builds the dispatcher, and starts the sweeps that keep its memory bounded. */
export async function startDispatcher(runtime: Runtime, rate: Rate): Promise<Dispatcher> {
  const { budget, core, host, queryBudget } = runtime;
  const receipts = new Receipts(runtime);
  await receipts.load();
  for (const each of [budget, queryBudget]) each.setRate(rate);
  const rateLimit = new RateLimit(host.clock, rate);
  const retryRateLimit = new RateLimit(host.clock, rate);
  const viewRateLimit = new RateLimit(host.clock, rate);
  runtime.views.mayRead = (actor): boolean => viewRateLimit.take(actor);
  const timers = liveTimersFor(core, runtime);

  const sweepReceipts = (): void => {
    if (receipts.sweepOldest()) timers.after(1, sweepReceipts);
  };
  timers.every(SWEEP_EVERY_MS, sweepReceipts);
  timers.every(SWEEP_EVERY_MS, () => {
    for (const each of [rateLimit, retryRateLimit, viewRateLimit, budget, queryBudget])
      each.forgetIdle();
  });
  return new Dispatcher(runtime, receipts, { commands: rateLimit, retries: retryRateLimit });
}
