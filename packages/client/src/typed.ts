import {
  Refusal,
  type CommandDefinition,
  type Frozen,
  type Outcome,
  type QueryDefinition,
  type ViewDefinition,
} from '@applejack/core';
import type { Answer } from '@applejack/protocol';
import type { z } from 'zod';

/** A definition from a module's contract, or the bare name of one whose contract is not at hand. */
export type CommandRef = CommandDefinition | string;
/** A view's definition, which types its input and value, or its name. */
export type ViewRef = ViewDefinition | string;
/** A query's definition, or its name. */
export type QueryRef = QueryDefinition | string;

/** The input of a command, view or query. */
export type InputOf<D> = D extends { readonly input: infer I extends z.ZodType }
  ? Frozen<z.input<I>>
  : unknown;
/** The value that a command, view or query gives. */
export type OutputOf<D> = D extends { readonly output: infer O extends z.ZodType }
  ? z.output<O>
  : unknown;

/** The input may be left out only if an empty one would do. */
export type InputArgument<D> =
  Record<string, never> extends InputOf<D> ? [input?: InputOf<D>] : [input: InputOf<D>];

export function nameOf(reference: CommandRef | ViewRef | QueryRef): string {
  return typeof reference === 'string' ? reference : reference.name;
}

/** Gives an answer the type of its contract. The server checked the value against that very schema. */
export function outcomeOf<D extends CommandRef | ViewRef | QueryRef>(
  reference: D,
  answer: Answer,
): Outcome<OutputOf<D>>;
export function outcomeOf(_reference: unknown, answer: Answer): Outcome {
  return answer;
}

export function valueOf<T>(outcome: Outcome<T>): T {
  if (!outcome.ok) throw new Refusal(outcome.code, outcome.message);
  return outcome.value;
}
