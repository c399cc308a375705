import type { Signal } from '../api/views.ts';
import type { Scope } from './scope.ts';

/** Which modules and plugins are running. */
export class RunningModules {
  readonly #scopes = new Map<string, Scope>();
  readonly #signal: Signal;
  #waitingForStart: (() => void)[] | undefined = [];

  constructor(signal: Signal) {
    this.#signal = signal;
  }

  /** Counts the scope's module as running until the scope closes. */
  add(scope: Scope): void {
    scope.own('module', scope.id, () => {
      this.#scopes.delete(scope.id);
      this.#signal.changed(scope.id);
    });
    this.#scopes.set(scope.id, scope);
    this.#signal.changed(scope.id);
  }

  afterStart(run: () => void): void {
    if (this.#waitingForStart) this.#waitingForStart.push(run);
    else run();
  }

  /** Call this once the modules and the first wave of plugins are ready. */
  markStarted(): void {
    const waiting = this.#waitingForStart ?? [];
    this.#waitingForStart = undefined;
    for (const run of waiting) run();
  }

  /** True from its first stage on. */
  has(id: string): boolean {
    this.#signal.read(id);
    return this.#scopes.has(id);
  }

  /** Without the plugins. */
  moduleIds(): string[] {
    return [...this.#scopes.values()].flatMap(({ id, isPlugin }) => (isPlugin ? [] : id));
  }

  isReady(id: string): boolean {
    const scope = this.#scopes.get(id);
    return scope !== undefined && scope.isReady && !scope.isStopping;
  }

  /** Like `isReady`, but also true during its shutdown, when its subscribers still run. */
  hasStarted(id: string): boolean {
    return this.#scopes.get(id)?.isReady ?? false;
  }
}
