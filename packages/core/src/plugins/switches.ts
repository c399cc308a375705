import { z } from 'zod';
import { DisablePlugin, EnablePlugin, type PluginCatalog } from '../api/plugins.ts';
import { defineTable, type TableOf } from '../api/tables.ts';
import type { RequestParts } from '../requests/parts.ts';
import { CoreMessages, Refusal } from '../values/refusal.ts';

const SwitchedOff = defineTable({
  name: 'core.disabled-plugins',
  row: z.object({ id: z.string() }),
});

export type SwitchParts = Pick<RequestParts, 'core' | 'handlers' | 'tables' | 'transactions'>;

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
