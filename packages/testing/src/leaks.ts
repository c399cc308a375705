import { AsyncLocalStorage, createHook, type AsyncHook } from 'node:async_hooks';
import type { Work } from '@applejack/core/host';

/** The kinds of resource that would run on after their plugin, in words. */
const KINDS: Readonly<Record<string, string>> = {
  Timeout: 'a timer',
  TCPSERVERWRAP: 'a server',
  TCPWRAP: 'a socket',
  UDPWRAP: 'a socket',
  FSEVENTWRAP: 'a file watcher',
  PROCESSWRAP: 'a child process',
  WORKER: 'a worker',
};

interface Opened {
  readonly owner: Work['owner'];
  readonly kind: string;
  readonly resource: object;
}

/** Node's own background work, such as `fetch`'s idle connections, does not hold the process open. */
function holdsProcessOpen(resource: object): boolean {
  const { hasRef }: { hasRef?: unknown } = resource;
  return typeof hasRef !== 'function' || Reflect.apply(hasRef, resource, []) === true;
}

/** Notices what a plugin opens outside the kernel, which only the plugin itself can close. */
export class LeakCheck {
  readonly context = new AsyncLocalStorage<Work | undefined>();
  readonly #open = new Map<number, Opened>();
  readonly #hook: AsyncHook;

  constructor() {
    this.#hook = createHook({
      init: (id, type, _trigger, resource) => {
        const kind = KINDS[type];
        const owner = kind && this.context.getStore()?.owner;
        if (owner) this.#open.set(id, { owner, kind, resource });
      },
      destroy: (id) => this.#open.delete(id),
    });
  }

  /** Following resources slows every promise, so it waits until there is a plugin. */
  start(): void {
    this.#hook.enable();
  }

  /** Stops, and describes what plugins that have shut down left open. */
  async finish(): Promise<string[]> {
    // A handle that was just closed is reported as gone two turns later.
    for (let turn = 0; turn < 3; turn++) await new Promise(setImmediate);
    this.#hook.disable();
    // Node tells every storage that was ever used about each promise, until it is disabled.
    this.context.disable();
    const leaked = [...this.#open.values()].filter(
      ({ owner, resource }) => owner.isClosed && holdsProcessOpen(resource),
    );
    this.#open.clear();
    return leaked.map(
      ({ owner, kind }) =>
        `${owner.id} left ${kind} open. Close it in shutdown(), or use Clock for timers.`,
    );
  }
}
