import { Claims, type Claim } from '../../runtime/claims.ts';
import type { Release, Scope } from '../../runtime/scope.ts';
import type { Access } from '../access.ts';
import { uncheckedCast } from '../../values/unchecked-cast.ts';
import { refuseAsync } from '../../values/synchronous.ts';
import type { Signal } from '../../api/views.ts';
import type { Call, CommandDefinition, Commands } from '../../api/commands.ts';

type Decide = (call: Call & { readonly prepared: unknown }) => unknown;
type Steps =
  | Decide
  | (NonNullable<Handled['preparation']> & { readonly decide: Decide })
  | { readonly forward: Decide };

export interface Handled {
  readonly command: CommandDefinition;
  readonly handler: Decide;
  readonly preparation?: {
    readonly prepare: (call: Call) => unknown;
    readonly deadlineMs?: number;
  };
  /** Whether the handler only names the command that is to run. */
  readonly isForwarding?: boolean;
  readonly label: string;
}

function partsOf(steps: Steps): Pick<Handled, 'handler' | 'preparation' | 'isForwarding'> {
  if (typeof steps === 'function') return { handler: steps };
  if ('forward' in steps) return { handler: steps.forward, isForwarding: true };
  return { handler: steps.decide, preparation: steps };
}

/** Which module handles which command. */
export class CommandHandlers {
  readonly #access: Access;
  readonly #handled: Claims<Handled>;

  constructor(access: Access, signal: Signal) {
    this.#access = access;
    this.#handled = new Claims('command', signal);
  }

  get(name: string): Claim<Handled> | undefined {
    return this.#handled.get(name);
  }

  bind(scope: Scope): Commands {
    return {
      list: () => this.#handled.all().map(({ value }) => value.command),
      handle: (command: CommandDefinition, given: unknown): Release => {
        const { handler, preparation, isForwarding } = partsOf(uncheckedCast<Steps>(given));
        const label = `The command ${command.name}`;
        refuseAsync(handler, label);
        if (command.alias !== undefined) this.#assertFreeAlias(command.name, command.alias);
        const release = this.#handled.add(scope, command.name, {
          command,
          handler: scope.wrap(label, handler),
          preparation,
          isForwarding,
          label,
        });
        this.#access.declareFor(scope, command);
        return release;
      },
    };
  }

  #assertFreeAlias(name: string, alias: string): void {
    const holder = this.#handled.all().find(({ value }) => value.command.alias === alias)
      ?.value.command;
    if (!holder || holder.name === name) return;
    throw new Error(
      `${name} has the alias "${alias}", which ${holder.name} already has. Choose another.`,
    );
  }
}
