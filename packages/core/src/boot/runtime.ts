import type { ConfigOf } from '../api/settings.ts';
import { AssetLibrary } from '../features/assets.ts';
import { BuiltInLanguages, type LanguageFiles } from '../features/built-in-languages.ts';
import { Catalogues } from '../features/catalogues.ts';
import { ContentLibrary } from '../features/content/library.ts';
import { NoticeSender } from '../features/notices.ts';
import { Panels } from '../features/panels.ts';
import type { Settings } from '../features/settings.ts';
import { Access } from '../requests/access.ts';
import { CallerQueues } from '../requests/caller-queues.ts';
import { CommandHandlers } from '../requests/commands/handlers.ts';
import { CpuBudget } from '../requests/cpu-budget.ts';
import { Outcomes } from '../requests/outcomes.ts';
import { QueryRunner } from '../requests/queries.ts';
import { RateLimit } from '../requests/rate-limit.ts';
import { Router } from '../requests/router.ts';
import { Backlog } from '../requests/views/backlog.ts';
import { ViewEngine } from '../requests/views/views.ts';
import { Attribution } from '../runtime/attribution.ts';
import { Faults } from '../runtime/faults.ts';
import { Ids } from '../runtime/random.ts';
import { RegistryLists } from '../runtime/registries.ts';
import { ReloadHold } from '../runtime/reload-hold.ts';
import { RunningModules } from '../runtime/running-modules.ts';
import { Scope } from '../runtime/scope.ts';
import { ServiceContainer, type SuppliedPort } from '../runtime/services/container.ts';
import { Timings } from '../runtime/timings.ts';
import { Effects } from '../state/effects.ts';
import { Journal } from '../state/journal.ts';
import { Tables } from '../state/tables/tables.ts';
import { Scheduler } from '../state/time/scheduler.ts';
import { WorldTime } from '../state/time/world-time.ts';
import { Topic, Tracker } from '../state/tracking.ts';
import { Transactions } from '../state/transactions.ts';
import type { Host } from '../values/ports.ts';
import type { CoreConfig } from './core-module.ts';
import { neutralClock } from './neutral-clock.ts';

export interface RuntimeOptions {
  readonly host: Host;
  readonly settings: Settings;
  readonly config: ConfigOf<typeof CoreConfig>;
  readonly ports: readonly SuppliedPort[];
  readonly languages?: LanguageFiles | undefined;
}

/**
 * The kernel's parts, built and connected. None of them has touched storage yet. Each is given this
 * object under a type of its own, which lists only the parts that it uses.
 */
export class Runtime {
  readonly host: Host;
  readonly settings: Settings;
  readonly core = new Scope({ id: 'core', role: 'module', dependsOnIds: [], rank: -1 });
  readonly tracker = new Tracker();
  readonly running = new RunningModules(new Topic(this.tracker));
  readonly attribution: Attribution;
  readonly hold: ReloadHold;
  readonly ids: Ids;
  readonly faults: Faults;
  readonly timings: Timings;
  readonly time: WorldTime;
  readonly scheduler: Scheduler;
  readonly journal: Journal;
  readonly effects: Effects;
  readonly transactions: Transactions;
  readonly tables: Tables;
  readonly registries: RegistryLists;
  readonly services: ServiceContainer;
  /** For commands and views. */
  readonly budget: CpuBudget;
  /** Separate, since what a query costs is only estimated, and must not hold up its caller's play. */
  readonly queryBudget: CpuBudget;
  readonly rateLimit: RateLimit;
  readonly retryRateLimit: RateLimit;
  readonly viewRateLimit: RateLimit;
  readonly callerQueues: CallerQueues;
  readonly backlog: Backlog;
  readonly access: Access;
  readonly messages: Catalogues;
  readonly outcomes: Outcomes;
  readonly handlers: CommandHandlers;
  readonly views: ViewEngine;
  readonly queries: QueryRunner;
  readonly router: Router;
  readonly assets: AssetLibrary;
  readonly notices: NoticeSender;
  readonly panels: Panels;
  readonly content: ContentLibrary;

  constructor({ host: outside, settings, config, ports, languages }: RuntimeOptions) {
    const host: Host = {
      clock: neutralClock(outside),
      storage: outside.storage,
      context: outside.context,
      isRejected: outside.isRejected,
      saveBeforeMigration: outside.saveBeforeMigration,
      log: outside.log.bind(outside),
      entropy: outside.entropy.bind(outside),
      digest: outside.digest.bind(outside),
      onStorageFailure: outside.onStorageFailure.bind(outside),
    };
    const { clock } = host;
    const topic = (): Topic => new Topic(this.tracker);
    this.host = host;
    this.settings = settings;
    this.attribution = new Attribution(host);
    this.hold = new ReloadHold(host, () => {
      this.scheduler.setPaused(this.hold.isTotal);
      this.journal.wake();
    });
    this.ids = new Ids(host);
    this.faults = new Faults(host, this.ids);
    this.timings = new Timings(clock);

    this.time = new WorldTime(clock);
    this.scheduler = new Scheduler(clock, this.time);
    this.journal = new Journal(this, () => this.views.takeUpdates());
    this.effects = new Effects(this.faults, host, this.scheduler);
    this.transactions = new Transactions(this.journal, this.time, this.effects, host);
    this.tables = new Tables(this.core, host, this.transactions, this.tracker);
    this.registries = new RegistryLists(this, topic());
    this.services = new ServiceContainer(this, ports, () => this.views.refreshAll());

    this.budget = new CpuBudget(clock, config);
    this.queryBudget = new CpuBudget(clock, config);
    this.rateLimit = new RateLimit(clock, config);
    this.retryRateLimit = new RateLimit(clock, config);
    this.viewRateLimit = new RateLimit(clock, config);
    this.callerQueues = new CallerQueues(clock, this.budget);
    this.backlog = new Backlog(clock, this.budget, this.tracker, () => this.journal.wake());
    this.access = new Access(this.core, this.registries);
    this.messages = new Catalogues(
      this.faults,
      topic(),
      config.locale,
      new BuiltInLanguages(languages),
    );
    this.outcomes = new Outcomes(this);
    this.handlers = new CommandHandlers(this, topic());
    this.views = new ViewEngine(this);
    this.queries = new QueryRunner(this);
    this.router = new Router(this);

    this.assets = new AssetLibrary(topic());
    this.notices = new NoticeSender(this);
    this.panels = new Panels(this, topic);
    this.content = new ContentLibrary(this);
  }
}
