import type { DurableDelivery, FactOptions, GuardOptions } from '../../api/events.ts';
import type { Scope } from '../../runtime/scope.ts';
import type { Release } from '../../values/release.ts';
import { isAsync, refuseAsync } from '../../values/synchronous.ts';
import type { StateParts } from '../parts.ts';
import type { Outbox } from './outbox.ts';

export type Handler = (event: unknown, delivery?: DurableDelivery) => unknown;

export interface Subscription extends FactOptions, GuardOptions {
  readonly scope: Scope;
  readonly event: string;
  /** Whether it can stop the action that publishes the event. */
  readonly canStop: boolean;
  /** As it was given, for `unsubscribe` to find. */
  readonly handler: Handler;
  readonly isAsync: boolean;
  readonly call: Handler;
  /** Names the handler and the event, for the log. */
  readonly label: string;
  readonly release: Release;
  isActive: boolean;
}

interface Parts extends Pick<StateParts, 'hold' | 'host'> {
  readonly absentGuards: { remember(scope: Scope, events: ReadonlySet<string>): void };
  readonly outbox: Outbox;
}

const NONE: readonly Subscription[] = [];

/** Who listens to what. A list is replaced, never changed, so a publish sees one fixed set. */
export class Subscriptions {
  readonly #lists = new Map<string, readonly Subscription[]>();
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  of(scope: Scope): Subscription[] {
    return [...this.#lists.values()].flat().filter((each) => each.scope === scope);
  }

  /** Stores which events are to be refused when this plugin is down. */
  rememberGuardsOf(scope: Scope): void {
    const strict = this.of(scope).filter(({ onError }) => onError === 'cancel');
    this.#parts.absentGuards.remember(scope, new Set(strict.map(({ event }) => event)));
  }

  to(name: string): readonly Subscription[] {
    return this.#lists.get(name) ?? NONE;
  }

  add(
    scope: Scope,
    { name, isCancellable }: { readonly name: string; readonly isCancellable: boolean },
    handler: Handler,
    options: FactOptions & GuardOptions,
  ): Release {
    const { delivery, onError } = options;
    const label = `The ${handler.name ? `subscriber ${handler.name}` : 'unnamed subscriber'} of ${name}`;
    if (isCancellable && delivery)
      throw new Error(
        `${label} asks for a delivery, which only a fact has. Subscribe to the fact that follows.`,
      );
    if (!isCancellable && onError)
      throw new Error(
        `${label} asks for onError, but a fact cannot be cancelled. Use { delivery: 'atomic' }.`,
      );
    if (delivery === 'atomic') refuseAsync(handler, label);

    scope.assertOpen(`subscribe to ${name}`);
    const call = scope.wrap(label, handler, delivery === 'atomic' ? 'hook' : 'own');
    const endDeliveries =
      delivery === 'durable'
        ? this.#parts.outbox.subscribe({ scope, event: name, label, handler, call })
        : undefined;
    const release = scope.own('subscription', name, () => {
      subscription.isActive = false;
      endDeliveries?.();
      const others = this.to(name).filter((other) => other !== subscription);
      if (others.length) this.#lists.set(name, others);
      else this.#lists.delete(name);
      if (onError) this.#noteLateGuard(scope);
    });
    const subscription = {
      scope,
      event: name,
      canStop: isCancellable || delivery === 'atomic',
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
    if (subscription.canStop) this.#parts.hold.guard(name, scope);
    if (onError) this.#noteLateGuard(scope);
    return release;
  }

  remove(scope: Scope, name: string, handler: unknown): void {
    this.to(name)
      .find((each) => each.scope === scope && each.handler === handler)
      ?.release();
  }

  /** What a plugin does while it starts is stored at the end of its wave, if it gets that far. */
  #noteLateGuard(scope: Scope): void {
    const { hold, host } = this.#parts;
    const isRunning = (): boolean =>
      scope.isPlugin && !scope.isStopping && !hold.includes(scope.id);
    if (!isRunning()) return;
    host.clock.defer(() => {
      if (isRunning()) this.rememberGuardsOf(scope);
    });
  }
}
