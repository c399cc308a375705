import { z } from 'zod';
import type { Actor } from '../values/actor.ts';
import type { Frozen, Json } from '../values/json.ts';
import type { Release } from '../values/release.ts';
import type { ActorFor, ActorRule, Permission } from './permissions.ts';
import { defineRegistry } from './registries.ts';
import { defineService } from './services.ts';

export const NoInput = z.object({});
export const NoOutput = z.void();

/** Something that a client can ask the server to do. */
export interface CommandDefinition<
  I extends z.ZodType = z.ZodType,
  O extends z.ZodType = z.ZodType,
  A extends ActorRule = ActorRule,
> {
  readonly name: string;
  readonly description: string;
  readonly input: I;
  /** Without one, the command answers null. */
  readonly output: O;
  readonly permission?: Permission;
  /** `'any'` for a command that needs no selected character. */
  readonly actor: A;
  /** A short name in chat, without the slash. A plugin's beats a module's. The full name always works. */
  readonly alias?: string;
  /** The conditions, such as `'downed'`, in which a character may still use it, or `'all'`. */
  readonly tolerates?: readonly string[] | 'all';
}

type Defaulted = 'input' | 'output' | 'actor';

/** Defines something that a client can ask the server to do. */
export function defineCommand<
  I extends z.ZodType = typeof NoInput,
  O extends z.ZodType = typeof NoOutput,
  A extends ActorRule = 'character',
>(
  definition: Omit<CommandDefinition, Defaulted> & { input?: I; output?: O; actor?: A },
): CommandDefinition<NoInfer<I>, NoInfer<O>, NoInfer<A>>;
export function defineCommand(
  definition: Omit<CommandDefinition, Defaulted> & Partial<CommandDefinition>,
): CommandDefinition {
  const { input = NoInput, output = NoOutput, actor = 'character' } = definition;
  return Object.freeze({ ...definition, input, output, actor });
}

/** What a command's handler, or a view, is called with. */
export interface Call<I extends z.ZodType = z.ZodType, A extends ActorRule = 'any'> {
  readonly actor: ActorFor<A>;
  readonly input: Frozen<z.output<I>>;
}

/** Without the `then`, a handler that answers nothing could be async and still compile. */
type Answer<O extends z.ZodType> = O extends z.ZodVoid
  ? z.input<O> | { readonly then?: never }
  : Frozen<z.input<O>>;

/** A command that needs an answer from outside before it can decide. */
export interface PreparedHandler<I extends z.ZodType, O extends z.ZodType, A extends ActorRule, P> {
  /** Runs once the gate has passed. It may read and wait, but not write, and play goes on meanwhile. */
  readonly prepare: (call: Call<I, A>) => Promise<P>;
  /** The default is 5 seconds. Past it the command is refused. */
  readonly deadlineMs?: number;
  /** Runs as any handler does, after the gate has passed again. */
  readonly decide: (call: Call<I, A> & { readonly prepared: P }) => Answer<O>;
}

/** A command that stands for another, as a line typed in chat does. */
export interface ForwardingHandler<I extends z.ZodType, A extends ActorRule> {
  /**
   * Runs once the gate has passed, and may only read. The command that it names then runs as if the
   * caller had sent it, and gives the answer. That command cannot forward in its turn.
   */
  readonly forward: (call: Call<I, A>) => { readonly command: string; readonly input: unknown };
}

/** Where a module handles its commands. */
export interface Commands {
  /** The handler runs synchronously, in a transaction. It throws a `Refusal` to say no. */
  handle<I extends z.ZodType, O extends z.ZodType, A extends ActorRule>(
    command: CommandDefinition<I, O, A>,
    handler: (call: Call<I, A>) => Answer<O>,
  ): Release;
  handle<I extends z.ZodType, O extends z.ZodType, A extends ActorRule, P>(
    command: CommandDefinition<I, O, A>,
    steps: PreparedHandler<I, O, A, P>,
  ): Release;
  handle<I extends z.ZodType, A extends ActorRule>(
    command: CommandDefinition<I, z.ZodUnknown, A>,
    steps: ForwardingHandler<I, A>,
  ): Release;
  /** A command whose alias another has won is listed with its full name as its alias. */
  list(): CommandDefinition[];
}
export const Commands = defineService<Commands>('Commands');

/** Runs in a command's transaction, before its handler. It throws a `Refusal` to stop the command. */
export type CommandGate = (actor: Actor, command: CommandDefinition) => void;
/** Where modules and plugins add checks that every command must pass. */
export const CommandGates = defineRegistry<CommandGate>('core.command-gates', {
  onError: 'refuse',
});

/** A command that has passed the gates, and is about to be decided. */
export interface PendingCommand {
  readonly actor: Actor;
  readonly command: CommandDefinition;
  /** As the caller sent it, before the schema's defaults. */
  readonly input: Json;
  /**
   * Runs the handler with another input, and rolls it back. It is `changed` if the handler changed
   * a row, published a fact, sent a notice or left work for after the commit, and `failed` if it threw
   * anything but a refusal.
   */
  readonly dryRun: (input: Json) => 'refused' | 'failed' | 'unchanged' | 'changed';
}

/**
 * Checks of a command's input. Each throws a `Refusal` to stop the command. They see the command
 * that a forward names, and each part of `core.together`, and none of core's own.
 */
export const InputChecks = defineRegistry<(pending: PendingCommand) => void>('core.input-checks', {
  onError: 'refuse',
});
