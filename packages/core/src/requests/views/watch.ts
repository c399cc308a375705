import type { Delivery } from '../../state/journal.ts';
import type { StateParts } from '../../state/parts.ts';
import { Listener, Observer } from '../../state/tracking.ts';
import { callerIdOf, type Actor } from '../../values/actor.ts';
import type { Json } from '../../values/json.ts';
import type { Outcome } from '../../values/refusal.ts';
import type { CpuBudget } from '../cpu-budget.ts';

export interface Parts extends Pick<StateParts, 'tracker' | 'transactions'> {
  readonly backlog: { add(watch: Watch): void; remove(watch: Watch): void };
  readonly budget: CpuBudget;
}

/** Gives a view's answer for one caller and input. */
export type Compute = () => Outcome<Json>;

interface Subject {
  readonly watcher: Actor;
  readonly viewName: string;
  /** Checks the watcher and the input. */
  readonly admit: () => Compute;
  readonly listener: (outcome: Outcome<Json>) => void;
}

/** One caller's watch of one view. */
export class Watch extends Observer {
  readonly watcher: Actor;
  readonly callerId: string;
  readonly viewName: string;
  /** Whether it waits among its view's watches, or among its watcher's own updates. */
  queue: 'shared' | 'own' | undefined;
  queuedAtMs = 0;
  readonly #parts: Parts;
  readonly #label: string;
  readonly #admit: Subject['admit'];
  readonly #listener: Subject['listener'];
  /** Who is asking changes far less often than the answer does. */
  readonly #admission = new Listener(() => {
    this.#compute = undefined;
    this.onChange();
  });
  #compute: Compute | undefined;
  #isStopped = false;

  constructor(parts: Parts, { watcher, viewName, admit, listener }: Subject) {
    super();
    this.watcher = watcher;
    this.callerId = callerIdOf(watcher);
    this.viewName = viewName;
    this.#parts = parts;
    this.#label = `The view ${viewName}`;
    this.#admit = admit;
    this.#listener = listener;
  }

  onChange(): void {
    this.#parts.backlog.add(this);
  }

  /** Runs the view again if it must, and gives what is to be sent. */
  refresh(): Delivery | undefined {
    const { budget, transactions } = this.#parts;
    const outcome = budget.spend(this.watcher, () =>
      transactions.readOnly(this.#label, () => this.#update()),
    );
    if (!outcome) return undefined;
    return (isDurable) => {
      if (isDurable && !this.#isStopped) budget.spend(this.watcher, () => this.#listener(outcome));
    };
  }

  stop(): void {
    this.#isStopped = true;
    this.#parts.backlog.remove(this);
    this.#admission.forget();
    this.forget();
  }

  #update(): Outcome<Json> | undefined {
    const { tracker } = this.#parts;
    const known = this.#compute;
    if (known) return this.isOutdated() ? tracker.track(this, known) : undefined;
    this.#compute = tracker.track(this.#admission, this.#admit);
    return tracker.track(this, this.#compute);
  }
}
