import { defineRegistry, defineService, type Frozen, type Json, type Text } from '@applejack/core';
import type { z } from 'zod';

/** What can cut a timed action short, if its definition says so. */
export type Interruption = 'moving' | 'downed' | 'leaving' | 'cancelling';

/** A kind of work that takes time. A character does one at a time. */
export interface TimedActionDefinition<S extends z.ZodType = z.ZodType> {
  /** In its owner's namespace, such as `crafting.craft`. */
  readonly name: string;
  /** What is stored with each action. */
  readonly payload: S;
  /** Without `'leaving'` it goes on while the character is offline, and across restarts. */
  readonly interruptedBy: readonly Interruption[];
}

/** Defines a kind of timed action. By default all four interruptions apply. */
export function defineTimedAction<S extends z.ZodType>(
  definition: Omit<TimedActionDefinition<S>, 'interruptedBy'> &
    Partial<Pick<TimedActionDefinition, 'interruptedBy'>>,
): TimedActionDefinition<S> {
  const { interruptedBy = ['moving', 'downed', 'leaving', 'cancelling'] } = definition;
  return Object.freeze({ ...definition, interruptedBy });
}

/** Every action ends with exactly one of `complete` and `interrupted` taking effect. */
export interface TimedActionSteps<P> {
  /** What the progress bar says. */
  label(payload: P): Text;
  /** Runs in one transaction. If it throws, that is rolled back, and the cause is `'refused'`. */
  complete(characterId: string, payload: P): void;
  /** The cause is an `Interruption`, `'refused'`, `'deleted'`, or what `interrupt` was given. */
  interrupted?(characterId: string, payload: P, cause: string): void;
}

/** An entry of `TimedActionKinds`. Make one with `timedActionKind`. */
export interface TimedActionKind extends Required<TimedActionSteps<Json>> {
  readonly name: string;
}

/** Joins a definition to its steps, for `TimedActionKinds`. */
export function timedActionKind<S extends z.ZodType>(
  { name, payload: schema }: TimedActionDefinition<S>,
  steps: TimedActionSteps<z.output<S>>,
): TimedActionKind {
  return {
    name,
    label: (payload) => steps.label(schema.parse(payload)),
    complete(characterId, payload): void {
      steps.complete(characterId, schema.parse(payload));
    },
    interrupted(characterId, payload, cause): void {
      steps.interrupted?.(characterId, schema.parse(payload), cause);
    },
  };
}

/** An action that ends while its kind is absent is told of it when the kind is back. */
export const TimedActionKinds = defineRegistry<TimedActionKind>('world.timed-action-kinds', {
  keyOf: ({ name }) => name,
});

/** An action that is under way. Its times are world time. */
export interface TimedAction {
  readonly id: string;
  readonly kind: string;
  readonly payload: Json;
  readonly startedAtMs: number;
  readonly endsAtMs: number;
}

/** The one timed action that each character can be doing. */
export interface TimedActions {
  /** Stops the character if moving would interrupt. Throws the `Refusal` `world.busy` during another. */
  start<S extends z.ZodType>(
    characterId: string,
    action: TimedActionDefinition<S>,
    options: { readonly durationMs: number; readonly payload: Frozen<z.input<S>> },
  ): TimedAction;
  current(characterId: string): TimedAction | undefined;
  /** Ends the action, whatever its definition says. Returns whether there was one. */
  interrupt(characterId: string, cause: string): boolean;
}

export const TimedActions = defineService<TimedActions>('TimedActions');
