import { z } from 'zod';
import { DisablePlugin, EnablePlugin, type PluginCatalog } from '../api/plugins.ts';
import { defineTable, type TableOf } from '../api/tables.ts';
import type { CommandHandlers } from '../requests/commands/handlers.ts';
import type { Scope } from '../runtime/scope.ts';
import type { Tables } from '../state/tables/tables.ts';
import type { Transactions } from '../state/transactions.ts';
import { CoreMessages, Refusal } from '../values/refusal.ts';

const SwitchedOff = defineTable({
  name: 'core.disabled-plugins',
  row: z.object({ id: z.string() }),
});

export interface SwitchParts {
  readonly core: Scope;
  readonly handlers: CommandHandlers;
  readonly tables: Tables;
  readonly transactions: Transactions;
}

/** Which plugins are switched off: by the town's settings, or by staff with a command. */
export class PluginSwitches {
  /** What `server.disabledPlugins` lists. */
  listedIds: readonly string[] = [];
  readonly #rows: TableOf<typeof SwitchedOff>;

  constructor(parts: SwitchParts, catalog: PluginCatalog, onSwitched: (id: string) => unknown) {
    const { core, handlers, tables, transactions } = parts;
    const commands = handlers.bind(core);
    const follow = (id: string): void => {
      if (!catalog.statusOf(id)) throw new Refusal(CoreMessages.unknownPlugin({ id }));
      transactions.afterCommit({ scope: core, name: `Switching ${id}`, run: () => onSwitched(id) });
    };
    this.#rows = tables.open(core, SwitchedOff);

    commands.handle(DisablePlugin, ({ input: { id } }) => {
      follow(id);
      this.#rows.put({ id });
    });
    commands.handle(EnablePlugin, ({ input: { id } }) => {
      if (this.listedIds.includes(id)) throw new Refusal(CoreMessages.pluginListedOff({ id }));
      follow(id);
      this.#rows.delete(id);
    });
  }

  /** By id, why each is off. */
  current(): Map<string, string> {
    return new Map([
      ...this.#rows.all().map(({ id }) => [id, 'Staff have switched it off.'] as const),
      ...this.listedIds.map((id) => [id, 'It is listed in server.disabledPlugins.'] as const),
    ]);
  }
}
