import type { Release } from '../values/release.ts';

/** Something that a module has registered. */
export interface Registration {
  readonly kind: string;
  readonly name: string;
}

export interface ScopeOwner {
  readonly id: string;
  /** A host may use any service and any name. */
  readonly role: 'module' | 'plugin' | 'host';
  readonly dependsOnIds: readonly string[];
  /** The owner's place in the boot order. */
  readonly rank: number;
  readonly attribution?: Attributor;
  /** The source that a plugin came from. */
  readonly origin?: { readonly name: string; readonly version?: string };
  /** Called when a bug in one of the owner's hooks has failed another's work. */
  readonly onFailedOthers?: (what: string, error: Error) => void;
}

/**
 * What a callback is to its owner: its own work, a hook that runs inside others' actions, or a layer of
 * another's service, which is a hook too.
 */
export type CallbackRole = 'own' | 'hook' | 'layer';

interface Attributor {
  /** The plugin that the running code was called by, if any. */
  readonly callerId: string | undefined;
  wrap<A extends unknown[], R>(
    scope: Scope,
    what: string,
    callback: (...parameters: A) => R,
    role: CallbackRole,
  ): (...parameters: A) => R;
}

/** The id of the module or plugin that a name belongs to: all before its first dot. */
export function namespaceOf(name: string): string {
  const dot = name.indexOf('.');
  return dot < 0 ? '' : name.slice(0, dot);
}

const NAME = /^[a-z0-9][\w-]*(\.[\w-]+)+$/i;

/** All that one module instance has registered. It is released with the module, newest first. */
export class Scope {
  readonly id: string;
  readonly isPlugin: boolean;
  readonly isHost: boolean;
  readonly origin: ScopeOwner['origin'];
  readonly onFailedOthers: ScopeOwner['onFailedOthers'];
  rank: number;
  /** An estimate of the time that its callbacks have taken. */
  spentMs = 0;
  /** Whether it has moved a table on, so that older code can no longer open it. */
  hasMigrated = false;
  /** Whether it has changed a service or put code in a registry, and so can affect any action. */
  hasHooks = false;
  /** Whether its shutdown has begun. */
  isStopping = false;
  /** The modules whose services this one has replaced, and whose facts it may therefore publish. */
  readonly replacedOwnerIds = new Set<string>();
  readonly #dependsOnIds: readonly string[];
  readonly #prefix: string;
  readonly #attribution: Attributor | undefined;
  readonly #owned = new Map<Registration, Release>();
  #waitingForReady: (() => void)[] | undefined = [];
  #isClosed = false;

  constructor({ id, role, dependsOnIds, rank, attribution, origin, onFailedOthers }: ScopeOwner) {
    this.origin = origin;
    this.onFailedOthers = onFailedOthers;
    this.#attribution = attribution;
    this.id = id;
    this.isPlugin = role === 'plugin';
    this.isHost = role === 'host';
    this.rank = rank;
    this.#dependsOnIds = dependsOnIds;
    this.#prefix = `${id}.`;
  }

  get isClosed(): boolean {
    return this.#isClosed;
  }

  /** Whether every module of its wave has initialized. */
  get isReady(): boolean {
    return !this.#waitingForReady;
  }

  markReady(): void {
    const waiting = this.#waitingForReady ?? [];
    this.#waitingForReady = undefined;
    for (const run of waiting) run();
  }

  whenReady(run: () => void): void {
    if (this.#waitingForReady) this.#waitingForReady.push(run);
    else run();
  }

  get registrations(): Registration[] {
    return [...this.#owned.keys()];
  }

  /** Pass each of the owner's callbacks through this before keeping it. */
  wrap<A extends unknown[], R>(
    what: string,
    callback: (...parameters: A) => R,
    role: CallbackRole = 'own',
  ): (...parameters: A) => R {
    return this.#attribution?.wrap(this, what, callback, role) ?? callback;
  }

  /** The plugin that the running code was called by, if any. */
  get callerId(): string | undefined {
    return this.#attribution?.callerId;
  }

  mayUse(ownerId: string): boolean {
    return this.isHost || ownerId === this.id || this.#dependsOnIds.includes(ownerId);
  }

  isOwnName(name: string): boolean {
    return this.isHost || name.startsWith(this.#prefix);
  }

  assertOwnName(kind: string, name: string): void {
    if (!this.isOwnName(name)) {
      throw new Error(
        `${this.id} cannot own the ${kind} "${name}". ` +
          `What it defines is named "${this.#prefix}<something>", and other names belong to others.`,
      );
    }
    if (!NAME.test(name)) {
      throw new Error(`The ${kind} "${name}" needs a name of letters, digits, hyphens and dots.`);
    }
  }

  assertOpen(action: string): void {
    if (!this.#isClosed) return;
    throw new Error(
      `${this.id} has been shut down, so it cannot ${action}. Stop that work in shutdown().`,
    );
  }

  /** Call this before making the registration, since it throws if the scope is closed. */
  own(kind: string, name: string, release: Release): Release {
    this.assertOpen(`register the ${kind} ${name}`);
    const registration = { kind, name };
    this.#owned.set(registration, release);
    return () => {
      if (this.#owned.delete(registration)) release();
    };
  }

  close(): void {
    this.isStopping = true;
    this.#isClosed = true;
    for (const [registration, release] of [...this.#owned].reverse()) {
      if (this.#owned.delete(registration)) release();
    }
  }
}
