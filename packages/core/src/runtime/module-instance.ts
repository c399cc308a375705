import {
  builtInContentOf,
  type ConfigurationContext,
  type Declared,
  type GameModule,
} from '../api/game-module.ts';
import type { ConfigDefinition } from '../api/settings.ts';
import { BadInput } from '../values/bad-input.ts';
import { withinDeadline } from '../values/deadline.ts';
import type { SourceDocument } from '../values/documents/document.ts';
import type { Host } from '../values/ports.ts';
import { isThenable } from '../values/synchronous.ts';
import { toError } from '../values/to-error.ts';
import { uncheckedCast } from '../values/unchecked-cast.ts';
import type { Attribution } from './attribution.ts';
import type { Faults } from './faults.ts';
import type { RunningModules } from './running-modules.ts';
import { Scope, type ScopeOwner } from './scope.ts';
import type { ServiceContainer } from './services/container.ts';
import { ModuleServices, isConfig } from './services/module-services.ts';

export const BOOT_STAGES = ['configure', 'registerServices', 'initialize', 'ready'] as const;
/** One of the stages that start a module. */
export type BootStage = (typeof BOOT_STAGES)[number];

/** A module's stage threw, or ran past its deadline. */
export class ModuleStageError extends Error {
  override readonly name = 'ModuleStageError';
  readonly moduleId: string;
  readonly stage: BootStage;

  constructor(moduleId: string, stage: BootStage, thrown: unknown) {
    const cause = toError(thrown);
    super(`${moduleId} failed in ${stage}: ${cause.message}`, { cause });
    this.moduleId = moduleId;
    this.stage = stage;
  }
}

export interface InstanceOptions extends Pick<ScopeOwner, 'origin' | 'onFailedOthers'> {
  readonly rank: number;
  /** For each async stage. */
  readonly deadlineMs: number;
  /** Plugins whose services it may resolve if they are there. */
  readonly optionalIds?: readonly string[];
}

/** What every instance runs on. */
export interface InstanceParts {
  readonly attribution: Attribution;
  readonly content: { addLayer(scope: Scope, documents: readonly SourceDocument[]): unknown };
  readonly faults: Faults;
  readonly host: Host;
  readonly running: RunningModules;
  readonly services: ServiceContainer;
  readonly settings: {
    loadFor(scope: Scope, definition: ConfigDefinition): unknown;
  };
}

const MODULE_ID = /^[a-z0-9][\w-]*$/i;

/** One run of a module, from its start to its shutdown: its scope, and its stages under a deadline. */
export class ModuleInstance {
  readonly module: GameModule;
  readonly scope: Scope;
  readonly #parts: InstanceParts;
  readonly #services: ModuleServices;
  readonly #deadlineMs: number;
  #hasStarted: boolean;

  constructor(parts: InstanceParts, declared: Declared, options: InstanceOptions) {
    const { deadlineMs, optionalIds = [], ...owner } = options;
    const { id, isPlugin, module } = declared;
    if (!MODULE_ID.test(id)) {
      throw new Error(`"${id}" cannot be an id. Use letters, digits and hyphens, with no dots.`);
    }
    this.module = module;
    this.#parts = parts;
    const role = isPlugin ? 'plugin' : 'module';
    const dependsOnIds = declared.dependsOnIds.concat(optionalIds);
    this.scope = new Scope({ ...owner, id, role, dependsOnIds, attribution: parts.attribution });
    this.#deadlineMs = deadlineMs;
    // A plugin that has entered a wave is shut down however little of it ran.
    this.#hasStarted = isPlugin;
    parts.running.add(this.scope);
    this.#services = new ModuleServices(this.scope, parts.services);
  }

  /**
   * Gives a promise only if the stage is async, as few are. It fails with a `BadInput` as it is, and
   * with anything else as a `ModuleStageError`.
   */
  run(stage: BootStage): Promise<unknown> | undefined {
    this.#hasStarted = true;
    try {
      const result = this.#runStage(() => this.#call(stage));
      return result?.catch((error: unknown) => this.#fail(stage, error));
    } catch (error) {
      return this.#fail(stage, error);
    }
  }

  /** Shuts the module down if any stage of it began, and releases its scope. It never throws. */
  async stop(): Promise<void> {
    if (this.scope.isStopping) return;
    this.scope.isStopping = true;
    try {
      const result =
        this.#hasStarted && this.#runStage(() => this.module.shutdown(this.#services.resolver));
      if (result) await result;
    } catch (error) {
      this.#parts.faults.report(this.scope.id, 'shutdown', error);
    }
    this.scope.close();
  }

  #fail(stage: BootStage, error: unknown): Promise<never> {
    return Promise.reject(
      error instanceof BadInput ? error : new ModuleStageError(this.scope.id, stage, error),
    );
  }

  #call(stage: BootStage): unknown {
    const [module, services] = [this.module, this.#services];
    if (stage === 'configure') return this.#configure();
    if (stage !== 'registerServices') return module[stage](services.resolver);
    services.beginRegistering();
    const registry = this.#parts.services.registryFor(this.scope);
    const result = module.registerServices(registry, services.resolver);
    if (isThenable(result)) return result.then(() => services.endRegistering());
    services.endRegistering();
    return undefined;
  }

  #configure(): unknown {
    const context: ConfigurationContext = {
      load: (definition) => {
        const settings = this.#parts.settings.loadFor(this.scope, definition);
        this.#services.settings.set(definition, settings);
        return uncheckedCast(settings);
      },
      getPort: (token) => this.#parts.services.port(this.scope, token),
    };
    const declared: unknown = Reflect.get(this.module.constructor, 'settings');
    if (isConfig(declared)) context.load(declared);
    const documents = builtInContentOf(this.module.constructor, this.scope.id);
    if (documents.length) this.#parts.content.addLayer(this.scope, documents);
    return this.module.configure(context);
  }

  /** Gives a promise, under the deadline, only if the stage is async. */
  #runStage(call: () => unknown): Promise<unknown> | undefined {
    const { attribution, host } = this.#parts;
    const stage = { isRunning: true };
    let result: unknown;
    try {
      result = attribution.enter(this.scope, call, { stage });
    } finally {
      stage.isRunning = isThenable(result);
    }
    if (!stage.isRunning) return undefined;
    return withinDeadline(host.clock, this.#deadlineMs, result).finally(
      () => (stage.isRunning = false),
    );
  }
}
