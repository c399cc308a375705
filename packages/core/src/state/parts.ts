import type { Attribution } from '../runtime/attribution.ts';
import type { Faults } from '../runtime/faults.ts';
import type { Ids } from '../runtime/random.ts';
import type { RegistryLists } from '../runtime/registries.ts';
import type { ReloadHold } from '../runtime/reload-hold.ts';
import type { RunningModules } from '../runtime/running-modules.ts';
import type { Scope } from '../runtime/scope.ts';
import type { Host } from '../values/ports.ts';
import type { Effects } from './effects.ts';
import type { Journal } from './journal.ts';
import type { Tables } from './tables/tables.ts';
import type { Scheduler } from './time/scheduler.ts';
import type { WorldTime } from './time/world-time.ts';
import type { Tracker } from './tracking.ts';
import type { Transactions } from './transactions.ts';

/** The shared parts of this layer and those below. Each user picks the few that it needs. */
export interface StateParts {
  readonly attribution: Attribution;
  readonly core: Scope;
  readonly effects: Effects;
  readonly faults: Faults;
  readonly hold: ReloadHold;
  readonly host: Host;
  readonly ids: Ids;
  readonly journal: Journal;
  readonly registries: RegistryLists;
  readonly running: RunningModules;
  readonly scheduler: Scheduler;
  readonly tables: Tables;
  readonly time: WorldTime;
  readonly tracker: Tracker;
  readonly transactions: Transactions;
}
