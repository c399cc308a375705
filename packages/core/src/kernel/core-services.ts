import { Commands } from '../commands/contract.ts';
import { Dispatcher } from '../commands/dispatcher.ts';
import { RateLimit, type Rate } from '../commands/rate-limit.ts';
import { Receipts } from '../commands/receipts.ts';
import { Content } from '../content/contract.ts';
import { Bus } from '../events/bus.ts';
import { EventBus } from '../events/contract.ts';
import { serveDeliveries } from '../events/delivery-commands.ts';
import { Outbox } from '../events/outbox.ts';
import { Subscriptions } from '../events/subscriptions.ts';
import { History } from '../history/contract.ts';
import { Histories } from '../history/histories.ts';
import { serveJournalSearch } from '../history/journal-search.ts';
import { Privacy } from '../history/privacy.ts';
import { Log } from '../log/contract.ts';
import { logFor } from '../log/log.ts';
import { Messages } from '../messages/contract.ts';
import { Notices } from '../notices/contract.ts';
import { Hud } from '../panels/contract.ts';
import { Permissions } from '../permissions/contract.ts';
import { AbsentGuards } from '../plugins/absent-guards.ts';
import { Catalog } from '../plugins/catalog.ts';
import { PluginCatalog, PluginsView } from '../plugins/contract.ts';
import { Queries } from '../queries/contract.ts';
import { Random } from '../random/contract.ts';
import { createRandom } from '../random/generators.ts';
import { Registries } from '../registries/contract.ts';
import { Routes } from '../routes/contract.ts';
import { Router } from '../routes/router.ts';
import { Store } from '../state/contract.ts';
import { Clock } from '../time/contract.ts';
import { liveTimersFor } from '../time/live-timers.ts';
import { StoredTimers, TimerRows } from '../time/stored-timers.ts';
import { Views } from '../views/contract.ts';
import { Topic } from '../views/tracking.ts';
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
