import type { z } from 'zod';
import type { Actor } from '../values/actor.ts';
import type { Frozen } from '../values/json.ts';
import type { Text } from '../values/phrases.ts';
import type { Release } from '../values/release.ts';
import { defineService } from './services.ts';

/** A fact: something that has happened. Name it in the past tense. */
export interface EventDefinition<S extends z.ZodType = z.ZodType> {
  readonly name: string;
  readonly schema: S;
  readonly isCancellable: false;
}

/** Something that is about to happen, and that a subscriber may prevent. */
export interface CancellableEventDefinition<S extends z.ZodType<object> = z.ZodType<object>> {
  readonly name: string;
  readonly schema: S;
  readonly isCancellable: true;
}

/** Names can be made at run time, so their record needs a bound. */
const MAX_RECORDED = 20_000;
const recorded = new Map<string, EventDefinition>();

/** Every fact that has been defined in this process. Of two with one name, it has the later. */
export function definedFacts(): EventDefinition[] {
  return [...recorded.values()];
}

/** Defines a fact, which is published after an action and journalled with it. */
export function defineEvent<S extends z.ZodType>(name: string, schema: S): EventDefinition<S> {
  const fact = Object.freeze({ name, schema, isCancellable: false });
  if (recorded.size < MAX_RECORDED) recorded.set(name, fact);
  return fact;
}

/** Defines an event that is published before an action, and that a subscriber may cancel. */
export function defineCancellableEvent<S extends z.ZodType<object>>(
  name: string,
  schema: S,
): CancellableEventDefinition<S> {
  return Object.freeze({ name, schema, isCancellable: true });
}

/** What a cancellable event has besides the fields of its payload. */
export interface Cancellable {
  readonly isCancelled: boolean;
  readonly cancellationReason: string | undefined;
  /** Prevents the action. The reason is logged, and is shown to the player. */
  readonly cancel: (reason: Text) => void;
}

/** What an event's subscribers receive. */
export type PayloadOf<E extends { readonly schema: z.ZodType }> = Frozen<z.output<E['schema']>>;

/** How a subscriber hears of a fact. */
export interface FactOptions {
  /**
   * `'atomic'` runs inside the publisher's transaction, which a throw then rolls back.
   * `'durable'` runs once the fact is on disk, in order, and is tried again until it succeeds.
   */
  readonly delivery?: 'atomic' | 'durable';
}

/** What a durable subscriber is told besides the fact. */
export interface DurableDelivery {
  /** The same on every try, so that a receiver can tell a repeat. */
  readonly id: string;
  /** Counts from 1, and starts again after a restart. */
  readonly attempt: number;
}

/** How a subscriber to a cancellable event fails. */
export interface GuardOptions {
  /** Cancels the event if this subscriber throws, and for as long as its plugin is down. */
  readonly onError?: 'cancel';
}

/** What `propose` can be told besides the payload. */
export interface ProposalOptions {
  /**
   * Who the event lets into the town, as a login does. It is refused while a required plugin is down,
   * unless they are staff. Nor are staff kept out by a guard that throws or is down.
   */
  readonly entrant?: Actor;
}

/** Carries facts, which have happened, and cancellable events, which are about to. */
export interface EventBus {
  /** The handler must be synchronous, and may only read. */
  subscribe<S extends z.ZodType<object>>(
    event: CancellableEventDefinition<S>,
    handler: (event: Frozen<z.output<S>> & Cancellable) => void,
    options?: GuardOptions,
  ): Release;
  subscribe<S extends z.ZodType>(
    event: EventDefinition<S>,
    handler: (fact: Frozen<z.output<S>>, delivery: DurableDelivery) => unknown,
    options: { readonly delivery: 'durable' },
  ): Release;
  /**
   * By default the handler runs after the commit, in a transaction of its own. In an async handler
   * that lasts until the first `await`; later changes need `store.transact`.
   */
  subscribe<S extends z.ZodType>(
    event: EventDefinition<S>,
    handler: (fact: Frozen<z.output<S>>) => unknown,
    options?: FactOptions,
  ): Release;
  /** Does nothing if the caller has no such subscription. */
  unsubscribe(
    event: EventDefinition | CancellableEventDefinition,
    handler: (...parameters: never[]) => unknown,
  ): void;
  /** Runs every subscriber, and returns the event for the publisher to check. */
  publish<S extends z.ZodType<object>>(
    event: CancellableEventDefinition<S>,
    payload: Frozen<z.input<S>>,
  ): Frozen<z.output<S>> & Cancellable;
  /** Records the fact in the current transaction, or in one of its own. */
  publish<S extends z.ZodType>(event: EventDefinition<S>, payload: Frozen<z.input<S>>): void;
  /** Publishes, and throws a `Refusal` with the code `core.cancelled` if a subscriber cancelled. */
  propose<S extends z.ZodType<object>>(
    event: CancellableEventDefinition<S>,
    payload: Frozen<z.input<S>>,
    options?: ProposalOptions,
  ): void;
  /** The facts that running modules and plugins have defined, for content that names one. */
  facts(): EventDefinition[];
}
export const EventBus = defineService<EventBus>('EventBus');
