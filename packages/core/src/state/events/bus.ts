import {
  definedFacts,
  type CancellableEventDefinition,
  type EventBus,
  type EventDefinition,
  type FactOptions,
  type GuardOptions,
} from '../../api/events.ts';
import { blame } from '../../runtime/faults.ts';
import { logFor } from '../../runtime/log.ts';
import { namespaceOf, type Scope } from '../../runtime/scope.ts';
import type { Actor } from '../../values/actor.ts';
import { conform } from '../../values/conform.ts';
import type { Json } from '../../values/json.ts';
import type { Phrase } from '../../values/phrases.ts';
import { CoreMessages, Refusal } from '../../values/refusal.ts';
import { refuseAsync, refusePromise } from '../../values/synchronous.ts';
import { uncheckedCast } from '../../values/unchecked-cast.ts';
import { MAX_CHAIN_DEPTH, runaway } from '../effects.ts';
import type { StateParts } from '../parts.ts';
import type { Outbox } from './outbox.ts';
import { Proposal } from './proposal.ts';
import type { Subscription, Subscriptions } from './subscriptions.ts';
import { vetoes } from './vetoes.ts';

type AnyEvent = EventDefinition | CancellableEventDefinition;

interface Parts extends Pick<StateParts, 'faults' | 'hold' | 'host' | 'running' | 'transactions'> {
  readonly absentGuards: {
    /** Why the event cannot be decided while one of its guards is away. */
    refusalFor(event: string, entrant: Actor | undefined): Phrase | undefined;
    isStaff(actor: Actor): boolean;
  };
  readonly histories: { topicsOf(event: string, payload: Json): string[] | undefined };
  readonly outbox: Outbox;
  readonly subscriptions: Subscriptions;
}

export class Bus {
  readonly #parts: Parts;
  /** The first `#depth` are the guards and atomic subscribers now running, each inside the one before. */
  readonly #nested: string[] = [];
  #depth = 0;
  #isCutting = false;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  bind(scope: Scope): EventBus {
    const publish = (event: AnyEvent, payload: unknown): unknown => {
      const checked = this.#validate(scope, event, payload);
      if (!event.isCancellable) {
        this.#publishFact(scope, event.name, checked);
        return undefined;
      }
      const refusal = this.#parts.absentGuards.refusalFor(event.name, undefined);
      if (!refusal) return this.#runGuards(scope, event.name, checked, undefined);
      const proposal = new Proposal(checked);
      proposal.cancel(refusal);
      return proposal;
    };
    return {
      publish: uncheckedCast(publish),
      propose: (event, payload, options): void => {
        const checked = this.#validate(scope, event, payload);
        const refusal = this.#parts.absentGuards.refusalFor(event.name, options?.entrant);
        if (refusal) throw new Refusal(refusal);
        if (!this.#parts.subscriptions.to(event.name).length) return;
        const reason = Proposal.decide(
          this.#runGuards(scope, event.name, checked, options?.entrant),
        );
        if (reason !== undefined) throw new Refusal('core.cancelled', reason);
      },
      subscribe: (event: AnyEvent, handler: unknown, options: FactOptions & GuardOptions = {}) =>
        this.#parts.subscriptions.add(scope, event, uncheckedCast(handler), options),
      unsubscribe: (event, handler): void => {
        this.#parts.subscriptions.remove(scope, event.name, handler);
      },
      facts: () => definedFacts().filter(({ name }) => this.#parts.running.has(namespaceOf(name))),
    };
  }

  #validate(scope: Scope, { name, schema }: AnyEvent, payload: unknown): Json {
    scope.assertOpen('publish');
    if (!scope.isReady) {
      throw new Error(
        `${scope.id} published ${name} before ready, when subscribers may not have initialized. ` +
          'Publish from ready() or later.',
      );
    }
    if (!scope.isOwnName(name) && !scope.replacedOwnerIds.has(namespaceOf(name))) {
      scope.assertOwnName('event', name);
    }
    return conform(schema, payload, 'payload', name);
  }

  #runGuards(publisher: Scope, name: string, payload: Json, entrant: Actor | undefined): Proposal {
    const proposal = new Proposal(payload);
    for (const subscription of this.#parts.subscriptions.to(name)) {
      if (!isListening(subscription)) continue;
      const { scope, label, onError } = subscription;
      const outerReader = this.#parts.transactions.setReader(label);
      try {
        this.#runNested(subscription, proposal);
      } catch (error) {
        // A runaway chain unwinds to its first subscriber, or each level would start it again.
        if (this.#isCutting) throw error;
        const hint = error instanceof Refusal ? ' (a Refusal is no veto: call cancel(reason))' : '';
        this.#parts.faults.report(scope.id, label + hint, error);
        const isExempt = entrant !== undefined && this.#parts.absentGuards.isStaff(entrant);
        if (onError === 'cancel' && !proposal.isCancelled && !isExempt)
          proposal.cancel(CoreMessages.guardFailed());
      } finally {
        this.#parts.transactions.setReader(outerReader);
      }
    }
    if (Proposal.decide(proposal) !== undefined) {
      logFor(this.#parts.host, publisher.id).info(`${name} was cancelled`, {
        reason: proposal.cancellationReason,
      });
    }
    return proposal;
  }

  #publishFact(publisher: Scope, name: string, payload: Json): void {
    const transactions = this.#parts.transactions;
    if (!transactions.isActive) {
      transactions.run(publisher, name, () => {
        this.#publishFact(publisher, name, payload);
      });
      return;
    }
    const reloading = this.#parts.hold.refusalFor(name);
    if (reloading) this.#fail(reloading);

    const topics = this.#parts.histories.topicsOf(name, payload);
    transactions.record(topics ? [name, payload, topics] : [name, payload]);
    this.#parts.outbox.post(name, payload);
    for (const subscription of this.#parts.subscriptions.to(name)) {
      if (!isListening(subscription) || subscription.delivery === 'durable') continue;
      const { scope, label, call } = subscription;
      if (subscription.delivery === 'atomic') {
        this.#runAtomic(subscription, payload);
        continue;
      }
      const run = (): unknown =>
        subscription.isActive && transactions.run(scope, name, () => call(payload));
      transactions.afterCommit({ scope, name: label, run, isRetried: true });
    }
  }

  #runAtomic(subscription: Subscription, payload: Json): void {
    try {
      this.#runNested(subscription, payload);
    } catch (error) {
      if (error instanceof Refusal) vetoes.add(error);
      if (error instanceof Refusal || this.#isCutting) this.#fail(error);
      const { scope, label } = subscription;
      const fault = blame(error, scope, scope.isPlugin);
      const incident = this.#parts.faults.report(this.#parts.transactions.ownerId, label, fault);
      this.#fail(new Refusal(CoreMessages.internal({ incident })));
    }
  }

  /** Rolls the publisher's transaction back, even if the publisher catches the error. */
  #fail(error: unknown): never {
    this.#parts.transactions.markForRollback(error);
    throw error;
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
