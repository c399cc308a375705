import type { Release, Scope } from '../modules/scope.ts';
import { isAsync, refuseAsync } from '../values/synchronous.ts';
import type { DurableDelivery, FactOptions, GuardOptions } from './contract.ts';
import type { Outbox } from './outbox.ts';

export type Handler = (event: unknown, delivery?: DurableDelivery) => unknown;

export interface Subscription extends FactOptions, GuardOptions {
  readonly scope: Scope;
  /** As it was given, for `unsubscribe` to find. */
  readonly handler: Handler;
  readonly isAsync: boolean;
  readonly call: Handler;
  /** Names the handler and the event, for the log. */
  readonly label: string;
  readonly release: Release;
  isActive: boolean;
}

const NONE: readonly Subscription[] = [];

/** Who listens to what. A list is replaced, never changed, so a publish sees one fixed set. */
export class Subscriptions {
  readonly #lists = new Map<string, readonly Subscription[]>();

  readonly #outbox: Outbox;

  constructor(outbox: Outbox) {
    this.#outbox = outbox;
  }

  to(name: string): readonly Subscription[] {
    return this.#lists.get(name) ?? NONE;
  }

  add(scope: Scope, name: string, handler: Handler, options: FactOptions & GuardOptions): Release {
    const { delivery, onError } = options;
    const label = `The ${handler.name ? `subscriber ${handler.name}` : 'unnamed subscriber'} of ${name}`;
    if (![undefined, 'atomic', 'durable'].includes(delivery)) {
      throw new Error(`${label} asks for the unknown delivery "${String(delivery)}".`);
    }
    if (delivery === 'atomic') refuseAsync(handler, label);

    scope.assertOpen(`subscribe to ${name}`);
    const call = scope.wrap(label, handler);
    const endDeliveries =
      delivery === 'durable' ? this.#outbox.subscribe(scope, name, label, call) : undefined;
    const release = scope.own('subscription', name, () => {
      subscription.isActive = false;
      endDeliveries?.();
      const others = this.to(name).filter((other) => other !== subscription);
      if (others.length) this.#lists.set(name, others);
      else this.#lists.delete(name);
    });
    const subscription = {
      scope,
      handler,
      isAsync: isAsync(handler),
      call,
      label,
      release,
      delivery,
      onError,
      isActive: true,
    };
    this.#lists.set(name, [...this.to(name), subscription]);
    return release;
  }

  remove(scope: Scope, name: string, handler: unknown): void {
    this.to(name)
      .find((each) => each.scope === scope && each.handler === handler)
      ?.release();
  }
}
