import type { Call, CommandDefinition, Commands } from '../../api/commands.ts';
import type { Signal } from '../../api/views.ts';
import { Claims, type Claim } from '../../runtime/claims.ts';
import type { Scope } from '../../runtime/scope.ts';
import type { Host } from '../../values/ports.ts';
import type { Release } from '../../values/release.ts';
import { refuseAsync } from '../../values/synchronous.ts';
import { uncheckedCast } from '../../values/unchecked-cast.ts';
import type { Access } from '../access.ts';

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

interface Parts {
  readonly access: Access;
  readonly host: Host;
}

/** Which module handles which command. */
export class CommandHandlers {
  readonly #parts: Parts;
  readonly #handled: Claims<Handled>;

  constructor(parts: Parts, signal: Signal) {
    this.#parts = parts;
    this.#handled = new Claims('command', signal);
  }

  get(name: string): Claim<Handled> | undefined {
    return this.#handled.get(name);
  }

  bind(scope: Scope): Commands {
    return {
      list: () => withAliasesSettled(this.#handled.all()),
      handle: (command: CommandDefinition, given: unknown): Release => {
        const { handler, preparation, isForwarding } = partsOf(uncheckedCast<Steps>(given));
        const label = `The command ${command.name}`;
        refuseAsync(handler, label);
        this.#checkAlias(scope, command);
        const release = this.#handled.add(scope, command.name, {
          command,
          handler: scope.wrap(label, handler),
          preparation,
          isForwarding,
          label,
        });
        this.#parts.access.declareFor(scope, command);
        return release;
      },
    };
  }

  /** A clash within one module is a bug. One between two plugins is for the owner to know of. */
  #checkAlias(scope: Scope, command: CommandDefinition): void {
    const alias = aliasOf(command);
    if (alias === undefined) return;
    for (const { scope: other, value } of this.#handled.all()) {
      if (aliasOf(value.command) !== alias || value.command.name === command.name) continue;
      const clash = `${command.name} and ${value.command.name} both have the alias "${alias}".`;
      if (other === scope) throw new Error(`${clash} Change one of them.`);
      if (!scope.isPlugin || !other.isPlugin) continue;
      const [winner, loser] =
        scope.rank < other.rank ? [command, value.command] : [value.command, command];
      const message = `${clash} It runs ${winner.name}. For the other, type /${loser.name}`;
      this.#parts.host.log({ level: 'warn', module: scope.id, message });
    }
  }
}

const aliasOf = ({ alias }: CommandDefinition): string | undefined => alias?.toLowerCase();

/** A plugin's alias beats a module's, and otherwise the first in boot order wins. The loser's becomes its full name. */
function withAliasesSettled(claims: readonly Claim<Handled>[]): CommandDefinition[] {
  const winners = new Map(
    claims
      .toSorted(
        ({ scope: a }, { scope: b }) => Number(a.isPlugin) - Number(b.isPlugin) || b.rank - a.rank,
      )
      .map(({ value: { command } }) => [aliasOf(command), command]),
  );
  const names = new Set(claims.map(({ value }) => value.command.name.toLowerCase()));
  return claims.map(({ value: { command } }) => {
    const alias = aliasOf(command);
    const isKept = alias === undefined || (winners.get(alias) === command && !names.has(alias));
    return isKept ? command : { ...command, alias: command.name };
  });
}
