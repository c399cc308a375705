import type { Faults } from '../errors/faults.ts';
import { CoreMessages, Refusal } from '../errors/refusal.ts';
import type { Histories } from '../history/histories.ts';
import type { Host } from '../kernel/ports.ts';
import { namespaceOf, type Scope } from '../modules/scope.ts';
import { MAX_CHAIN_DEPTH, runaway } from '../state/effects.ts';
import type { Transactions } from '../state/transactions.ts';
import { conform } from '../values/conform.ts';
import type { Json } from '../values/json.ts';
import { recall } from '../values/recall.ts';
import { refuseAsync, refusePromise } from '../values/synchronous.ts';
import type {
  CancellableEventDefinition,
  EventBus,
  EventDefinition,
  FactOptions,
  GuardOptions,
} from './contract.ts';
import type { Outbox } from './outbox.ts';
import { Proposal } from './proposal.ts';
import { Subscriptions, type Subscription } from './subscriptions.ts';

type AnyEvent = EventDefinition | CancellableEventDefinition;

export class Bus {
  readonly #host: Host;
  readonly #transactions: Transactions;
  readonly #faults: Faults;
  readonly #outbox: Outbox;
  readonly #histories: Histories;
  readonly #subscriptions: Subscriptions;
  /** The first `#depth` are the guards and atomic subscribers now running, each inside the one before. */
  readonly #nested: string[] = [];
  #depth = 0;
  #isCutting = false;

  constructor(
    host: Host,
    transactions: Transactions,
    faults: Faults,
    outbox: Outbox,
    histories: Histories,
  ) {
    this.#histories = histories;
    this.#outbox = outbox;
    this.#subscriptions = new Subscriptions(outbox);
    this.#host = host;
    this.#transactions = transactions;
    this.#faults = faults;
  }

  bind(scope: Scope): EventBus {
    const publish = (event: AnyEvent, payload: unknown): unknown => {
      const checked = this.#admit(scope, event, payload);
      if (event.isCancellable) return this.#ask(scope, event.name, checked);
      this.#tell(scope, event.name, checked);
      return undefined;
    };
    return {
      publish: recall(publish),
      propose: (event, payload): void => {
        const checked = this.#admit(scope, event, payload);
        if (!this.#subscriptions.to(event.name).length) return;
        const reason = Proposal.decide(this.#ask(scope, event.name, checked));
        if (reason !== undefined) throw new Refusal('core.cancelled', reason);
      },
      subscribe: (event: AnyEvent, handler: unknown, options: FactOptions & GuardOptions = {}) =>
        this.#subscriptions.add(scope, event.name, recall(handler), options),
      unsubscribe: (event, handler): void => {
        this.#subscriptions.remove(scope, event.name, handler);
      },
    };
  }

  #admit(scope: Scope, { name, schema }: AnyEvent, payload: unknown): Json {
    scope.assertOpen('publish');
    if (!scope.isReady) {
      throw new Error(
        `${scope.id} published ${name} before ready, when subscribers may not have initialized. ` +
          'Publish from ready() or later.',
      );
    }
    if (!scope.isOwnName(name) && !scope.standsInFor.has(namespaceOf(name))) {
      scope.assertOwnName('event', name);
    }
    return conform(schema, payload, 'payload', name);
  }

  #ask(publisher: Scope, name: string, payload: Json): Proposal {
    const proposal = new Proposal(payload);
    for (const subscription of this.#subscriptions.to(name)) {
      if (!isListening(subscription)) continue;
      const { scope, label, onError } = subscription;
      const outerReader = this.#transactions.setReader(label);
      try {
        this.#runNested(subscription, proposal);
      } catch (error) {
        // A runaway chain unwinds to its first subscriber, or each level would start it again.
        if (this.#isCutting) throw error;
        this.#faults.report(scope.id, label, error);
        if (onError === 'cancel' && !proposal.isCancelled)
          proposal.cancel(CoreMessages.guardFailed());
      } finally {
        this.#transactions.setReader(outerReader);
      }
    }
    if (Proposal.decide(proposal) !== undefined) {
      const fields = { reason: proposal.cancellationReason };
      this.#host.log({
        level: 'info',
        module: publisher.id,
        message: `${name} was cancelled`,
        fields,
      });
    }
    return proposal;
  }

  #tell(publisher: Scope, name: string, payload: Json): void {
    const transactions = this.#transactions;
    if (!transactions.isActive) {
      transactions.run(publisher, name, () => {
        this.#tell(publisher, name, payload);
      });
      return;
    }
    const topics = this.#histories.topicsOf(name, payload);
    transactions.record(topics ? [name, payload, topics] : [name, payload]);
    this.#outbox.post(name, payload);
    for (const subscription of this.#subscriptions.to(name)) {
      if (!isListening(subscription) || subscription.delivery === 'durable') continue;
      const { scope, label, call } = subscription;
      if (subscription.delivery === 'atomic') {
        this.#runAtomic(subscription, payload);
        continue;
      }
      const run = (): unknown =>
        subscription.isActive && transactions.run(scope, name, () => call(payload));
      transactions.afterCommit({ scope, name: label, run });
    }
  }

  #runAtomic(subscription: Subscription, payload: Json): void {
    try {
      this.#runNested(subscription, payload);
    } catch (error) {
      const isFault = !(error instanceof Refusal) && !this.#isCutting;
      const { scope, label } = subscription;
      const failure = isFault
        ? new Refusal(
            CoreMessages.internal({ incident: this.#faults.report(scope.id, label, error) }),
          )
        : error;
      this.#transactions.doom(failure);
      throw failure;
    }
  }

  #runNested({ handler, isAsync, call, label }: Subscription, event: unknown): void {
    if (this.#depth >= MAX_CHAIN_DEPTH) {
      this.#isCutting = true;
      throw runaway(this.#nested);
    }
    this.#nested[this.#depth++] = label;
    try {
      if (isAsync) refuseAsync(handler, label);
      refusePromise(call(event), label);
    } finally {
      if (!--this.#depth) this.#isCutting = false;
    }
  }
}

function isListening({ isActive, scope }: Subscription): boolean {
  return isActive && scope.isReady;
}
