import { CallerQueues } from '../requests/caller-queues.ts';
import { CpuBudget } from '../requests/cpu-budget.ts';
import { CommandHandlers } from '../requests/commands/handlers.ts';
import { Outcomes } from '../requests/outcomes.ts';
import { ContentLibrary } from '../features/content/library.ts';
import { Faults } from '../runtime/faults.ts';
import { Catalogues } from '../features/catalogues.ts';
import { Attribution } from '../runtime/attribution.ts';
import { Scope } from '../runtime/scope.ts';
import { NoticeBoard } from '../features/notices.ts';
import { Panels } from '../features/panels.ts';
import { Access } from '../requests/access.ts';
import { Hold } from '../runtime/reload-hold.ts';
import { QueryDesk } from '../requests/queries.ts';
import { Ids } from '../runtime/random.ts';
import { RegistryLists } from '../runtime/registries.ts';
import { ServiceContainer, type SuppliedPort } from '../runtime/services/container.ts';
import type { Settings } from '../features/settings.ts';
import { Effects } from '../state/effects.ts';
import { Journal } from '../state/journal.ts';
import { Tables } from '../state/tables/tables.ts';
import { Transactions } from '../state/transactions.ts';
import { Scheduler } from '../state/time/scheduler.ts';
import { WorldTime } from '../state/time/world-time.ts';
import { Backlog } from '../requests/views/backlog.ts';
import { Topic, Tracker } from '../state/tracking.ts';
import { ViewEngine } from '../requests/views/views.ts';
import { neutralClock } from './neutral-clock.ts';
import type { Host } from '../values/ports.ts';
import { Timings } from '../runtime/timings.ts';

export interface RuntimeOptions {
  readonly host: Host;
  readonly settings: Settings;
  readonly ports: readonly SuppliedPort[];
}

/** The kernel's parts, built and connected. None of them has touched storage yet. */
export class Runtime {
  readonly host: Host;
  readonly settings: Settings;
  readonly attribution: Attribution;
  readonly hold: Hold;
  readonly core = new Scope({ id: 'core', role: 'module', dependsOnIds: [], rank: -1 });
  readonly tracker = new Tracker();
  readonly ids: Ids;
  readonly faults: Faults;
  readonly time: WorldTime;
  readonly scheduler: Scheduler;
  readonly timings: Timings;
  readonly journal: Journal;
  /** For commands and views. */
  readonly budget: CpuBudget;
  /** Apart, since what a query costs is only estimated, and must not hold up its caller's play. */
  readonly queryBudget: CpuBudget;
  readonly callerQueues: CallerQueues;
  readonly backlog: Backlog;
  readonly effects: Effects;
  readonly transactions: Transactions;
  readonly tables: Tables;
  readonly registries: RegistryLists;
  readonly access: Access;
  readonly messages: Catalogues;
  readonly outcomes: Outcomes;
  readonly handlers: CommandHandlers;
  readonly views: ViewEngine;
  readonly queries: QueryDesk;
  readonly notices: NoticeBoard;
  readonly panels: Panels;
  readonly content: ContentLibrary;
  readonly services: ServiceContainer;
  readonly #installed = new Map<string, Scope>();
  readonly #installations = new Topic(this.tracker);

  constructor({ host: outside, settings, ports }: RuntimeOptions) {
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
    const { core, tracker } = this;
    this.host = host;
    this.settings = settings;
    this.attribution = new Attribution(host);
    this.hold = new Hold(host);
    this.ids = new Ids(host);
    this.faults = new Faults(host, this.ids);
    this.time = new WorldTime(host.clock);
    this.scheduler = new Scheduler(host.clock, this.time);
    this.timings = new Timings(host.clock);
    this.journal = new Journal(host, this.time, this.faults, this.timings);
    this.budget = new CpuBudget(host.clock);
    this.queryBudget = new CpuBudget(host.clock);
    this.callerQueues = new CallerQueues(host.clock, this.budget);
    this.backlog = new Backlog(host.clock, this.budget, () => {
      this.journal.wake();
    });
    this.effects = new Effects(this.faults, host, this.scheduler);
    this.transactions = new Transactions(this.journal, this.time, this.effects, host);
    this.tables = new Tables(core, host, this.transactions, tracker);
    this.registries = new RegistryLists(
      this.transactions,
      this.faults,
      this.hold,
      new Topic(tracker),
    );
    this.access = new Access(core, this.registries);
    this.messages = new Catalogues(this.faults, new Topic(tracker));
    this.outcomes = new Outcomes(this.messages, this.faults, this.journal);
    this.handlers = new CommandHandlers(this.access, new Topic(tracker));
    this.views = new ViewEngine(this);
    this.queries = new QueryDesk(this);
    this.notices = new NoticeBoard(this.transactions, this.journal, this.messages);
    this.panels = new Panels(this, new Topic(tracker));
    this.content = new ContentLibrary(tracker, (id) => {
      this.#installations.read(id);
      return this.#installed.has(id);
    });
    this.services = new ServiceContainer(this, ports, () => {
      this.views.refreshAll();
    });
    this.hold.onTotalChange = (): void => {
      this.scheduler.setPaused(this.hold.isTotal);
      this.journal.wake();
    };
  }

  isReady(moduleId: string): boolean {
    const scope = this.#installed.get(moduleId);
    return scope !== undefined && scope.isReady && !scope.isStopping;
  }

  /** Like `isReady`, but also during its shutdown, when its subscribers still hear. */
  hasStarted(moduleId: string): boolean {
    return this.#installed.get(moduleId)?.isReady ?? false;
  }

  /** Counts the scope's module as running, for content that needs it, until the scope closes. */
  install(scope: Scope): void {
    scope.own('module', scope.id, () => {
      this.#installed.delete(scope.id);
      this.#installations.changed(scope.id);
    });
    this.#installed.set(scope.id, scope);
    this.#installations.changed(scope.id);
  }
}
