import type { ConsoleHost, SearchJournal } from '@applejack/console';
import { JournalQuery, Refusal } from '@applejack/core';
import type { Kernel } from '@applejack/core/host';
import type { AutomaticBackups } from './data/automatic-backups.ts';
import { MODULES } from './modules.ts';
import type { Monitor } from './monitor/monitor.ts';
import type { Town } from './town/town.ts';

interface Parts {
  readonly town: Town;
  readonly monitor: Monitor;
  readonly backups: AutomaticBackups;
  /** The port is made before the boot, and first used after it. */
  readonly kernel: () => Kernel;
  readonly readFolder: () => void;
}

/** The host's side of the console module's port. */
export function consoleHost({ town, monitor, backups, kernel, readFolder }: Parts): ConsoleHost {
  const startedMs = performance.now();
  return {
    log: (after) => monitor.tail.after(after),
    samples: (span) => monitor.series.samples(span),
    backups: () => backups.status(),
    modules: () => kernel().modules(),
    disabledModules: () =>
      MODULES.filter(({ id }) => town.server.disabledModules.includes(id))
        .map((Module) => new Module())
        .map(({ id, name, dependsOn }) => ({
          id,
          name,
          dependsOn: dependsOn.map((each) => each.id),
        })),
    upMs: () => performance.now() - startedMs,
    reload(source): void {
      town.plugins.markSaved(source);
      readFolder();
    },
    searchJournal: async (search): ReturnType<SearchJournal> => {
      const input = { ...search, includePrivate: false };
      const outcome = await kernel().query(
        { kind: 'system', id: 'server' },
        JournalQuery.name,
        input,
      );
      if (!outcome.ok) throw new Refusal(outcome.code, outcome.message);
      return JournalQuery.output.parse(outcome.value);
    },
  };
}
