import type { Host, Work } from '../values/ports.ts';
import { blame } from './faults.ts';
import type { CallbackRole, Scope } from './scope.ts';

const SAMPLE_EVERY = 16;
const SLOW_MS = 25;
const WARN_EVERY_MS = 60_000;

type WorkOptions = Pick<Work, 'readOnlyAs' | 'stage'> & { readonly role?: CallbackRole };

/** Runs a module's callbacks so that their faults, their stray async work and their time are its own. */
export class Attribution {
  readonly #host: Host;
  /** The time that timed callbacks have taken inside the one now being timed, if one is. */
  #innerMs: number | undefined;

  constructor(host: Host) {
    this.#host = host;
  }

  get callerId(): string | undefined {
    return this.#host.context?.getStore()?.callerId;
  }

  /** Only a plugin's work is followed across `await`, since following it slows every promise. */
  enter<T>(scope: Scope, run: () => T, options: WorkOptions = {}): T {
    const { context } = this.#host;
    if (!context || !(scope.isPlugin || options.readOnlyAs)) return run();
    const outer = context.getStore();
    const work: Work = {
      owner: scope,
      readOnlyAs: options.readOnlyAs ?? outer?.readOnlyAs,
      callerId: scope.isPlugin && options.role !== 'layer' ? scope.id : outer?.callerId,
      stage: options.stage ?? outer?.stage,
    };
    return context.run(work, run);
  }

  /** Runs the kernel's own work outside that of any plugin. */
  leave(run: () => void): void {
    if (this.#host.context) this.#host.context.run(undefined, run);
    else run();
  }

  wrap<A extends unknown[], R>(
    scope: Scope,
    what: string,
    callback: (...parameters: A) => R,
    role: CallbackRole,
  ): (...parameters: A) => R {
    const { clock } = this.#host;
    const options = { role };
    let untimedCalls = 0;
    let callsToTime = SAMPLE_EVERY;
    let warnedAtMs = -Infinity;

    const call = (parameters: A): R => {
      try {
        return scope.isPlugin
          ? this.enter(scope, () => callback(...parameters), options)
          : callback(...parameters);
      } catch (error) {
        throw scope.isPlugin ? blame(error, scope, role !== 'own') : error;
      }
    };
    const timed = (parameters: A): R => {
      const outerMs = this.#innerMs;
      this.#innerMs = 0;
      const startedMs = clock.monotonicMs();
      try {
        return call(parameters);
      } finally {
        const endedMs = clock.monotonicMs();
        const ownMs = endedMs - startedMs - this.#innerMs;
        this.#innerMs = outerMs === undefined ? undefined : outerMs + endedMs - startedMs;
        scope.spentMs += ownMs * (untimedCalls + 1);
        untimedCalls = 0;
        callsToTime = ownMs > 1 ? SAMPLE_EVERY : callsToTime - 1;
        if (ownMs >= SLOW_MS && endedMs - warnedAtMs >= WARN_EVERY_MS) {
          warnedAtMs = endedMs;
          const message = `${what} in ${scope.id} is slow: it held the server for ${Math.round(ownMs)} ms`;
          this.#host.log({ level: 'warn', module: scope.id, message });
        }
      }
    };

    // Reading the clock costs more than a short handler, so a quick one is timed one call in sixteen.
    return (...parameters) => {
      if (callsToTime > 0 || untimedCalls >= SAMPLE_EVERY - 1 || this.#innerMs !== undefined)
        return timed(parameters);
      untimedCalls++;
      return call(parameters);
    };
  }
}
