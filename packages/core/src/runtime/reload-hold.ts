import type { Host } from '../values/ports.ts';
import { CoreMessages, Refusal } from '../values/refusal.ts';
import type { Release } from '../values/release.ts';
import { namespaceOf, type Scope } from './scope.ts';

/** A plugin that is slow to come back holds up everyone for this long, and then only what it can affect. */
const TOTAL_HOLD_MS = 1_000;

/** Keeps requests waiting while plugins start or stop, so that none slips past a guard that is briefly away. */
export class ReloadHold {
  readonly #host: Host;
  readonly #onTotalChange: () => void;
  readonly #ids = new Set<string>();
  /** For each thing that one of these plugins can affect, that plugin's id. */
  readonly #guarded = new Map<string, string>();
  readonly #waiting: { readonly isBlocked: () => boolean; readonly resume: () => void }[] = [];
  #isTotal = false;
  #cancelTimeout: Release | undefined;

  /** `onTotalChange` is called when the hold on everything begins or ends. */
  constructor(host: Host, onTotalChange: () => void) {
    this.#onTotalChange = onTotalChange;
    this.#host = host;
  }

  get isTotal(): boolean {
    return this.#isTotal;
  }

  get isActive(): boolean {
    return this.#ids.size > 0;
  }

  includes(pluginId: string): boolean {
    return this.#ids.has(pluginId);
  }

  blocks(name: string): boolean {
    return this.isActive && (this.#isTotal || this.#ids.has(namespaceOf(name)));
  }

  /** Runs a request that `blocks` once it may. Those that wait keep their order. */
  after<T>(name: string, request: () => Promise<T>): Promise<T> {
    return this.#when(() => this.blocks(name), request);
  }

  /** Runs a request once every plugin is back, or has failed. */
  afterAll<T>(request: () => Promise<T>): Promise<T> {
    return this.isActive ? this.#when(() => this.isActive, request) : request();
  }

  /** Whether the running code is part of a plugin's stage, which cannot wait for the hold to end. */
  get isStageRunning(): boolean {
    return this.#host.context?.getStore()?.stage?.isRunning ?? false;
  }

  /** The refusal for what must wait for a plugin: an event, or a service or registry that it had a part in. */
  refusalFor(subject: string): Refusal | undefined {
    const plugin = this.#guarded.size ? this.#guarded.get(subject) : undefined;
    if (plugin === undefined || this.isStageRunning) return undefined;
    return new Refusal(CoreMessages.reloading({ plugin }));
  }

  /** Notes that a plugin can affect something. It counts only while that plugin is held. */
  guard(subject: string, { id }: Scope): void {
    if (this.#ids.has(id)) this.#guarded.set(subject, id);
  }

  /** With `staysTotal`, everything waits until the end, since a hook can affect anything. */
  extendTo(ids: readonly string[], staysTotal: boolean): void {
    const isBeginning = !this.#ids.size && ids.length > 0;
    for (const id of ids) this.#ids.add(id);
    if (!isBeginning && !staysTotal) return;
    this.#cancelTimeout?.();
    this.#cancelTimeout = staysTotal
      ? undefined
      : this.#host.clock.setTimer(TOTAL_HOLD_MS, () => {
          this.#endTotalHold();
        });
    this.#isTotal = true;
    this.#onTotalChange();
  }

  end(): void {
    this.#ids.clear();
    this.#guarded.clear();
    this.#endTotalHold();
  }

  #when<T>(isBlocked: () => boolean, request: () => Promise<T>): Promise<T> {
    return new Promise((resolve) => {
      this.#waiting.push({ isBlocked, resume: () => resolve(request()) });
    });
  }

  #endTotalHold(): void {
    this.#cancelTimeout?.();
    this.#cancelTimeout = undefined;
    this.#isTotal = false;
    this.#onTotalChange();
    for (const waiter of this.#waiting.splice(0)) {
      if (waiter.isBlocked()) this.#waiting.push(waiter);
      else waiter.resume();
    }
  }
}
