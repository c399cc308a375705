import { CommandGates, Commands } from '../commands/contract.ts';
import { Dispatcher } from '../commands/dispatcher.ts';
import { RateLimit, type Rate } from '../commands/rate-limit.ts';
import { ReceiptRows, Receipts } from '../commands/receipts.ts';
import { Content } from '../content/contract.ts';
import { EventBus } from '../events/contract.ts';
import { Log } from '../log/contract.ts';
import { logFor } from '../log/log.ts';
import { Messages } from '../messages/contract.ts';
import { Notices } from '../notices/contract.ts';
import { Hud } from '../panels/contract.ts';
import { Permissions } from '../permissions/contract.ts';
import { Random } from '../random/contract.ts';
import { createRandom } from '../random/generators.ts';
import { Registries } from '../registries/contract.ts';
import { Store } from '../state/contract.ts';
import { Clock } from '../time/contract.ts';
import { liveTimersFor } from '../time/live-timers.ts';
import { StoredTimers, TimerRows } from '../time/stored-timers.ts';
import { Views } from '../views/contract.ts';
import type { Runtime } from './runtime.ts';

const SAVE_TIME_EVERY_MS = 10_000;
const SWEEP_EVERY_MS = 60_000;

/** Provides core's services. Storage must have been loaded, since some of them keep tables. */
export function provideCoreServices(runtime: Runtime): void {
  const { core, host, services, transactions } = runtime;
  const random = Object.freeze(createRandom(host, runtime.ids));
  const timers = new StoredTimers({ ...runtime, rows: runtime.tables.open(core, TimerRows) });

  services.addBound(Clock, (scope) => ({
    now: () => transactions.now(),
    realNow: () => runtime.time.realNow(),
    ...liveTimersFor(scope, runtime),
    ...timers.bind(scope),
  }));
  services.addBound(Commands, (scope) => runtime.handlers.bind(scope));
  services.addBound(Content, (scope) => runtime.content.bind(scope));
  services.addBound(EventBus, (scope) => runtime.bus.bind(scope));
  services.addBound(Hud, (scope) => runtime.panels.bind(scope));
  services.addBound(Log, (scope) => logFor(host, scope.id));
  services.addBound(Messages, () => ({
    format: (text, locale) => runtime.messages.format(text, locale),
  }));
  services.addBound(Notices, (scope) => runtime.notices.bind(scope));
  services.addBound(Permissions, (scope) => runtime.access.bind(scope));
  services.addBound(Random, () => random);
  services.addBound(Registries, (scope) => runtime.registries.bind(scope));
  services.addBound(Store, (scope) => runtime.tables.bind(scope));
  services.addBound(Views, (scope) => runtime.views.bind(scope));

  runtime.panels.provideViews(runtime.views.bind(core));
  // A crash in a quiet spell then costs stored timers no more than this.
  liveTimersFor(core, runtime).every(SAVE_TIME_EVERY_MS, () => runtime.journal.durable());
}

/** Builds the dispatcher, and starts the sweeps that keep its memory bounded. */
export function startDispatcher(runtime: Runtime, rate: Rate): Dispatcher {
  const { core, host } = runtime;
  const receipts = new Receipts(runtime.tables.open(core, ReceiptRows), host);
  const rateLimit = new RateLimit(host.clock, rate);
  const timers = liveTimersFor(core, runtime);

  const sweepReceipts = (): void => {
    if (receipts.sweepOldest()) timers.after(1, sweepReceipts);
  };
  timers.every(SWEEP_EVERY_MS, sweepReceipts);
  timers.every(SWEEP_EVERY_MS, () => {
    rateLimit.forgetIdle();
  });
  return new Dispatcher({
    ...runtime,
    receipts,
    rateLimit,
    gates: runtime.registries.open(core, CommandGates),
  });
}
