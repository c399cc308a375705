import { suggest, type CommandDefinition } from '@applejack/core';
import type { Deps } from './deps.ts';

/** Gives the commands, under the aliases that the setting `aliases` has for them. */
export function renamedCommands(deps: Deps): () => CommandDefinition[] {
  const { clock, commands, log, settings } = deps;
  const renames = new Map(Object.entries(settings.aliases));

  /** A name that two commands would share is left to the one that had it. */
  function listed(): CommandDefinition[] {
    const all = commands.list();
    if (!renames.size) return all;
    const taken = new Set(all.map(({ alias }) => alias));
    return all.map((command) => {
      const alias = renames.get(command.alias ?? '');
      if (alias === undefined || taken.has(alias)) return command;
      taken.add(alias);
      return { ...command, alias };
    });
  }

  clock.afterStart(() => {
    const own = commands.list().flatMap(({ alias }) => alias ?? []);
    const kept = new Set(listed().map(({ alias }) => alias));
    for (const [from, to] of renames) {
      if (!own.includes(from))
        log.warn(`chat.aliases: there is no command /${from}.${suggest(from, own)}`);
      else if (from !== to && kept.has(from))
        log.warn(`chat.aliases: /${from} keeps its name, because /${to} is taken.`);
    }
  });
  return listed;
}
