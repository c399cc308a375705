import { AsyncLocalStorage } from 'node:async_hooks';
import { url as inspectorUrl } from 'node:inspector';
import { getHeapStatistics } from 'node:v8';
import { Worker } from 'node:worker_threads';
import type { Work, WorkContext } from '@applejack/core/host';
import { TopLevel } from '../load/top-level.ts';
import { Quarantine } from '../recovery/quarantine.ts';
import { SAMPLE_MS } from './detector.ts';
import { killProcess, report, type Culprit, type Identity } from './reports.ts';
import { SharedStack } from './shared-stack.ts';
import { TrackedContext } from './tracked-context.ts';
import type { Labelling, WatcherData } from './watcher.ts';

type Owner = Work['owner'];

const MIN_DEADLINE_MS = 5_000;
const MIN_GROWTH_BYTES = 512 * 2 ** 20;

function identify(owner: Owner): Identity {
  const { name = '', version = '' } = owner.origin ?? {};
  return { source: name, version, id: owner.id, isTopLevel: owner instanceof TopLevel };
}

/** Tells the parent process which plugin loops, exits or exhausts memory, and ends this process. */
class Watchdog {
  readonly context: WorkContext;
  readonly quarantine: Quarantine;
  deadlineMs = MIN_DEADLINE_MS;
  readonly #watcher: Worker;
  readonly #labels = new WeakMap<Owner, number>();
  readonly #unused = new FinalizationRegistry<number>((label) => this.#tell([label]));
  #labelCount = 0;

  constructor(parentPid: number, culprits: readonly Culprit[]) {
    const stack = new SharedStack();
    this.context = new TrackedContext(stack, (owner) => this.#labelOf(owner));
    this.quarantine = new Quarantine(culprits);
    this.quarantine.onChange((all) => report({ type: 'quarantine', culprits: all }));

    const growthBytes = Math.max(MIN_GROWTH_BYTES, getHeapStatistics().heap_size_limit / 2);
    const workerData: WatcherData = { buffer: stack.buffer, parentPid, growthBytes };
    this.#watcher = new Worker(new URL(import.meta.resolve('#watcher')), { workerData });
    this.#watcher.unref();
    stack.deadlineMs = this.deadlineMs;
    setInterval(() => {
      stack.beat();
      // A debugger may be attached at any time, and a breakpoint is no hang.
      stack.deadlineMs = inspectorUrl() ? 0 : this.deadlineMs;
    }, SAMPLE_MS).unref();

    process.on('exit', (status) => this.#blameRunning(`It called process.exit(${status}).`));
    const abort = process.abort.bind(process);
    process.abort = (): never => {
      this.#blameRunning('It called process.abort().');
      return abort();
    };
  }

  #blameRunning(reason: string): void {
    const owner = this.context.getStore()?.owner;
    if (!owner?.origin) return;
    report({ type: 'verdict', culprit: { ...identify(owner), reason } });
    killProcess();
  }

  #labelOf(owner: Owner): number {
    const known = this.#labels.get(owner);
    if (known !== undefined) return known;
    const label = ++this.#labelCount;
    this.#labels.set(owner, label);
    this.#unused.register(owner, label);
    this.#tell([label, identify(owner)]);
    return label;
  }

  #tell(labelling: Labelling): void {
    this.#watcher.postMessage(labelling);
  }
}

let watchdog: Watchdog | undefined;
/** One serves all towns of a process, since each further one would slow every promise. */
const unwatched = new AsyncLocalStorage<Work | undefined>();

/** Call once, in a child process whose parent reads its reports. `culprits` start out quarantined. */
export function startWatchdog(parentPid: number, culprits: readonly Culprit[]): void {
  watchdog = new Watchdog(parentPid, culprits);
}

/** What a `PluginFolder` needs for its plugins to be watched, if this process has a watchdog. */
export function watchPlugins(deadlineMs: number): {
  context: WorkContext;
  quarantine?: Quarantine;
} {
  if (!watchdog) return { context: unwatched };
  watchdog.deadlineMs = Math.max(MIN_DEADLINE_MS, deadlineMs);
  return { context: watchdog.context, quarantine: watchdog.quarantine };
}
