import { declaredIds } from '../api/game-module.ts';
import type { ApiRoute } from '../api/http.ts';
import type { RouteRequest, RouteResponse } from '../api/routes.ts';
import type { ServiceResolver } from '../api/services.ts';
import type { Asset } from '../features/assets.ts';
import type { SentNotice } from '../features/notices.ts';
import type { PluginChanges } from '../plugins/source.ts';
import type { Supervisor } from '../plugins/supervisor.ts';
import type { DispatchOptions, Dispatcher } from '../requests/commands/dispatcher.ts';
import type { ModuleInstance } from '../runtime/module-instance.ts';
import type { Registration, Scope } from '../runtime/scope.ts';
import { ModuleServices } from '../runtime/services/module-services.ts';
import type { Timing } from '../runtime/timings.ts';
import type { Actor } from '../values/actor.ts';
import type { Shape } from '../values/documents/shape.ts';
import type { Json } from '../values/json.ts';
import type { StoredRow } from '../values/ports.ts';
import { isReloading, type Outcome } from '../values/refusal.ts';
import type { Release } from '../values/release.ts';
import type { Runtime } from './runtime.ts';
import type { TownFiles, TownLayer } from './town-files.ts';

/** A running module or plugin, as a host sees it. */
export interface ModuleReport {
  readonly id: string;
  readonly name: string;
  readonly isPlugin: boolean;
  /** The ids of the modules and plugins that it declares. */
  readonly dependsOn: readonly string[];
  readonly registrations: readonly Registration[];
  /** The time that its callbacks have taken since it started, estimated from samples. */
  readonly spentMs: number;
}

/** The JSON Schemas of a town's settings and of its content files. */
export type TownSchemas = Readonly<Record<'settings' | 'content', Shape>>;

/** A booted world, as its host sees it. All that comes out of it is on disk already. */
export interface Kernel {
  /** Resolves any service. What the host registers through it is released by `stop`. */
  readonly services: ServiceResolver;
  /** Starts world time, the timers and the journal. Until then nothing is written or answered. */
  open(): void;
  /** Runs a command now. The promise never rejects. */
  dispatch(
    actor: Actor,
    command: string,
    input: unknown,
    options?: DispatchOptions,
  ): Promise<Outcome<Json>>;
  readView(actor: Actor, view: string, input?: unknown): Promise<Outcome<Json>>;
  query(actor: Actor, query: string, input?: unknown): Promise<Outcome<Json>>;
  /**
   * Gives a view's whole value, and again whenever something that it read has changed. An update
   * arrives before the answer to the actor's own command that caused it. Others may wait their turn.
   */
  watchView(
    actor: Actor,
    view: string,
    input: unknown,
    listener: (outcome: Outcome<Json>) => void,
  ): Release;
  onNotice(listener: (notice: SentNotice) => void): Release;
  onTiming(listener: (timing: Timing) => void): Release;
  /** Serves a request to a plugin's own route. The promise never rejects. */
  route(pluginId: string, request: RouteRequest): Promise<Outcome<RouteResponse>>;
  /** Calls the handler of one of `ApiRoutes`. It rejects if a plugin's takes over 30 seconds. */
  callApiRoute(route: ApiRoute, handle: () => unknown): Promise<unknown>;
  /** The picture or sound that has this URL now. */
  asset(url: string): Asset | undefined;
  /** Starts, restarts and stops plugins to match. Resolves once the catalog shows the result. */
  updatePlugins(changes: PluginChanges): Promise<void>;
  /** Swaps the town's content and translations, or rejects with `BadInput` and keeps the present ones. */
  updateContent(files: TownFiles): Promise<void>;
  /**
   * Runs the host's own work now or, if plugins are restarting, once their guards are back. If it
   * meets a guard that is still away, it runs again afterwards.
   */
  outsideReload<T>(work: () => Promise<T>): Promise<T>;
  /** Resolves to true once all that is committed is on disk, or to false if it never will be. */
  durable(): Promise<boolean>;
  /** Logs a bug in the host's own code, and returns the incident id to answer with. */
  reportFault(what: string, error: unknown): string;
  /** The modules and running plugins in boot order, with what each has registered. */
  modules(): ModuleReport[];
  /** JSON Schemas of the town's files, with the sections and kinds of the running plugins. */
  schemas(): TownSchemas;
  /** Every row in memory, by table. */
  snapshot(): Record<string, StoredRow[]>;
  /** @internal The names of the indexes that differ from a recount of their rows. It reads every table. */
  miscountedIndexes(): string[];
  /** Refuses new commands, shuts the modules down in reverse order, and writes what is left. */
  stop(): Promise<void>;
}

export async function stopInReverse(instances: readonly ModuleInstance[]): Promise<void> {
  for (const instance of instances.toReversed()) await instance.stop();
}

interface Parts {
  readonly runtime: Runtime;
  readonly dispatcher: Dispatcher;
  readonly supervisor: Supervisor;
  readonly instances: readonly ModuleInstance[];
  readonly hostScope: Scope;
  readonly town: TownLayer;
}

export function createKernel(parts: Parts): Kernel {
  const { runtime, dispatcher, supervisor, instances, hostScope, town } = parts;
  const { hold, journal, scheduler, tables, time, timings, views } = runtime;
  let stopped: Promise<void> | undefined;

  async function stop(): Promise<void> {
    dispatcher.stopAccepting();
    views.followers.stop();
    time.holdAt(time.now());
    scheduler.rearm();
    hostScope.close();
    await supervisor.stop();
    await stopInReverse(instances);
    await journal.close();
    runtime.backlog.stop();
    runtime.core.close();
  }

  return {
    services: new ModuleServices(hostScope, runtime.services).resolver,
    open(): void {
      if (stopped) return;
      time.start();
      scheduler.rearm();
      journal.open();
    },
    stop: () => (stopped ??= stop()),

    dispatch: (actor, command, input, options) =>
      timings.command(() => dispatcher.dispatch(actor, command, input, options)),
    readView: (actor, view, input) => views.read(actor, view, input),
    watchView: (actor, view, input, listener) =>
      hostScope.own('watch', view, views.watch(actor, view, input, listener)),
    query: (actor, query, input) => runtime.queries.answer(actor, query, input),
    route: (pluginId, request) => runtime.router.serve(pluginId, request),
    callApiRoute: (route, handle) => runtime.router.callApi(route, handle),
    asset: (url) => runtime.assets.atUrl(url),
    onNotice: (listener) => runtime.notices.listen(listener),
    onTiming: (listener) => timings.listen(listener),

    updatePlugins: (changes) => supervisor.apply(changes),
    updateContent: (files) => supervisor.betweenWaves(() => town.replace(files)),
    outsideReload: (work) =>
      (hold.isTotal ? hold.after('', work) : work()).catch((error: unknown) => {
        if (!isReloading(error)) throw error;
        return hold.afterAll(work);
      }),
    durable: () => journal.durable(),
    reportFault: (what, error) => runtime.faults.report(hostScope.id, what, error),

    modules: () =>
      [...instances, ...supervisor.instances].map(({ module, scope }) => ({
        id: scope.id,
        name: module.name,
        isPlugin: scope.isPlugin,
        dependsOn: declaredIds(module),
        registrations: scope.registrations,
        spentMs: scope.spentMs,
      })),
    schemas: () => ({ settings: runtime.settings.schema(), content: runtime.content.schema() }),
    snapshot: () => tables.snapshot(),
    miscountedIndexes: () => tables.miscountedIndexes(),
  };
}
