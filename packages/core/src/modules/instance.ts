import { BadInput } from '../errors/bad-input.ts';
import { toError } from '../errors/faults.ts';
import type { Runtime } from '../kernel/runtime.ts';
import type { ServiceResolver } from '../services/contract.ts';
import { isThenable } from '../values/synchronous.ts';
import { declaredIds, type ConfigurationContext, type GameModule } from './game-module.ts';
import { Scope } from './scope.ts';

export const BOOT_STAGES = ['configure', 'registerServices', 'initialize', 'ready'] as const;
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

const MODULE_ID = /^[a-z0-9][\w-]*$/i;

/** One life of a module: its scope, and its stages run under a deadline. */
export class ModuleInstance {
  readonly module: GameModule;
  readonly scope: Scope;
  readonly #runtime: Runtime;
  readonly #resolver: ServiceResolver;
  #hasStarted = false;

  constructor(runtime: Runtime, module: GameModule, rank: number) {
    const { id } = module;
    if (!MODULE_ID.test(id)) {
      throw new Error(`"${id}" cannot be an id. Use letters, digits and hyphens, with no dots.`);
    }
    this.module = module;
    this.#runtime = runtime;
    const role = module.isPlugin ? 'plugin' : 'module';
    this.scope = new Scope({ id, role, dependsOnIds: declaredIds(module), rank });
    runtime.install(this.scope);
    this.#resolver = runtime.services.resolverFor(this.scope);
  }

  /** Throws `BadInput` as it is, and anything else as a `ModuleStageError`. */
  async run(stage: BootStage): Promise<void> {
    this.#hasStarted = true;
    try {
      const result = this.#call(stage);
      if (isThenable(result)) await this.#withinDeadline(result);
    } catch (error) {
      throw error instanceof BadInput ? error : new ModuleStageError(this.scope.id, stage, error);
    }
  }

  /** Shuts the module down if any stage of it began, and releases its scope. It never throws. */
  async stop(): Promise<void> {
    if (this.scope.isClosed) return;
    try {
      const result = this.#hasStarted ? this.module.shutdown() : undefined;
      if (isThenable(result)) await this.#withinDeadline(result);
    } catch (error) {
      this.#runtime.faults.report(this.scope.id, 'shutdown', error);
    }
    this.scope.close();
  }

  #call(stage: BootStage): unknown {
    if (stage === 'configure') return this.module.configure(this.#context());
    if (stage !== 'registerServices') return this.module[stage](this.#resolver);
    return this.module.registerServices(
      this.#runtime.services.registryFor(this.scope),
      this.#resolver,
    );
  }

  #context(): ConfigurationContext {
    return {
      load: (definition) => this.#runtime.settings.loadFor(this.scope, definition),
      getPort: (token) => this.#runtime.services.port(this.scope, token),
    };
  }

  #withinDeadline(work: PromiseLike<unknown>): Promise<unknown> {
    const { host, stageDeadlineMs } = this.#runtime;
    return new Promise((resolve, reject) => {
      const cancel = host.clock.setTimer(stageDeadlineMs, () => {
        reject(new Error(`It did not finish within ${stageDeadlineMs} ms.`));
      });
      Promise.resolve(work).finally(cancel).then(resolve, reject);
    });
  }
}
