import { Refusal, phrase, type Actor, type CommandDefinition, type Phrase } from '@applejack/core';
import { AliasesView, Help, Say, SendLine } from '../contract.ts';
import { readArguments, type Directory } from './arguments.ts';
import type { Deps } from './deps.ts';
import { entryNamed } from './entry-names.ts';
import { HelpLine, UnknownAlias } from './messages.ts';
import { parametersOf, usageOf } from './parameters.ts';
import { renamedCommands } from './renamed.ts';

type Aliased = CommandDefinition & { readonly alias: string };

const descriptionOf = ({ name, description }: CommandDefinition): Phrase =>
  phrase(`${name}.description`, description);

/** Finds a command by its full name, or else by its alias, in any letter case. */
function named(commands: readonly CommandDefinition[], typed: string): CommandDefinition {
  const matches = (word?: string): boolean => word?.toLowerCase() === typed.toLowerCase();
  const command =
    commands.find(({ name }) => name === typed) ??
    commands.find(({ name, alias }) => matches(name) || matches(alias));
  if (!command) throw new Refusal(UnknownAlias({ alias: typed.slice(0, 64) }));
  return command;
}

/** Makes every command's alias work from chat, and lists them. */
export function serveAliases(deps: Deps): void {
  const { accounts, characters, chat, commands, messages, permissions, views } = deps;

  const listed = renamedCommands(deps);

  messages.declare(() => commands.list().map(descriptionOf));

  const directoryFor = ({ locale }: Actor): Directory => ({
    entry: (kind, name) => entryNamed(deps, kind, name, locale),
    // The id first: anyone could take another's id as a name.
    character: (name) => (characters.get(name) ?? characters.named(name))?.id,
    account(name): string | undefined {
      const account = accounts.get(name) ?? accounts.named(name);
      return account?.id ?? characters.named(name)?.accountId;
    },
  });

  const allowedTo = (actor: Actor): CommandDefinition[] =>
    listed()
      .filter(({ permission }) => !permission || permissions.has(actor, permission))
      .filter((command) => command.actor === 'any' || actor.characterId !== undefined);

  const openTo = (actor: Actor): Aliased[] =>
    allowedTo(actor)
      .filter((command): command is Aliased => command.alias !== undefined)
      .sort((a, b) => (a.alias < b.alias ? -1 : 1));

  commands.handle(SendLine, {
    forward({ actor, input: { line } }): { command: string; input: unknown } {
      if (!line.startsWith('/')) return { command: Say.name, input: { text: line } };
      const [alias = ''] = line.slice(1).split(/\s/, 1);
      const command = named(listed(), alias);
      // Before any name is looked up, so that a staff command tells a player nothing about accounts.
      if (command.permission) permissions.require(actor, command.permission);
      const syntax = {
        parameters: parametersOf(command),
        usage: usageOf(command),
        currency: messages.currency(),
      };
      return {
        command: command.name,
        input: readArguments(line.slice(alias.length + 1), syntax, directoryFor(actor)),
      };
    },
  });

  commands.handle(Help, ({ actor, input }) => {
    const shown = input.command
      ? [named(allowedTo(actor), input.command.replace(/^\//, ''))]
      : openTo(actor);
    const lines = shown.map((command) =>
      HelpLine({ usage: usageOf(command), description: descriptionOf(command) }),
    );
    const { accountId, characterId, locale } = actor;
    const reader = characterId === undefined ? accountId && { accountId } : { characterId };
    if (reader) for (const line of lines) chat.tell(reader, line);
    return { lines: lines.map((line) => messages.format(line, locale)) };
  });

  views.provide(AliasesView, ({ actor }) => ({
    aliases: openTo(actor).map((command) => ({
      alias: command.alias,
      command: command.name,
      description: messages.format(descriptionOf(command), actor.locale),
      usage: usageOf(command),
      parameters: parametersOf(command),
    })),
  }));
}
