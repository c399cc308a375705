import { z } from 'zod';
import { CoreMessages, Refusal } from '../values/refusal.ts';
import type { Runtime } from '../boot/runtime.ts';
import { defineTable } from '../api/tables.ts';
import { DisablePlugin, EnablePlugin, type PluginCatalog } from '../api/plugins.ts';

const SwitchedOff = defineTable({
  name: 'core.disabled-plugins',
  row: z.object({ id: z.string() }),
});

/** Handles the commands that switch a plugin off and on. What it returns gives the ids that are off. */
export function serveSwitches(
  { core, handlers, tables, transactions }: Runtime,
  catalog: PluginCatalog,
  onSwitched: (id: string) => unknown,
): () => Set<string> {
  const rows = tables.open(core, SwitchedOff);
  const commands = handlers.bind(core);
  const follow = (id: string): void => {
    if (!catalog.statusOf(id)) throw new Refusal(CoreMessages.unknownPlugin({ id }));
    transactions.afterCommit({ scope: core, name: `Switching ${id}`, run: () => onSwitched(id) });
  };

  commands.handle(DisablePlugin, ({ input: { id } }) => {
    follow(id);
    rows.put({ id });
  });
  commands.handle(EnablePlugin, ({ input: { id } }) => {
    follow(id);
    rows.delete(id);
  });
  return () => new Set(rows.all().map(({ id }) => id));
}
