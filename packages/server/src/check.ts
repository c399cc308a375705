import { setImmediate as nextTurn } from 'node:timers/promises';
import { BadInput, Messages, PluginCatalog, problemAt, type PluginStatus } from '@applejack/core';
import {
  MemoryStorage,
  formatProblem,
  type LogRecord,
  type TownSchemas,
} from '@applejack/core/host';
import { catchStrayFaults } from '@applejack/plugin-host';
import { findOldCopies } from './old-copies.ts';
import { bootTown } from './town/boot-town.ts';
import type { Environment } from './town/settings-file.ts';
import { readTown } from './town/town.ts';

/** What `checkTown` found. */
export interface CheckReport {
  /** What would stop the start, or keep a plugin from running. */
  readonly problems: readonly string[];
  readonly warnings: readonly string[];
  readonly plugins: readonly PluginStatus[];
  /** Absent if the town could not boot. */
  readonly schemas?: TownSchemas;
  /** The English of every key that a translation may have. Absent if the town could not boot. */
  readonly words?: Readonly<Record<string, string>>;
}

/** Boots a town on empty data in memory, and stops it again. It neither listens nor opens the town's data. */
export async function checkTown(
  folder: string,
  { environment = process.env }: { readonly environment?: Environment } = {},
): Promise<CheckReport> {
  const records: LogRecord[] = [];
  const log = (record: LogRecord): void => {
    records.push(record);
  };
  const logged = (level: LogRecord['level']): string[] =>
    records.filter((record) => record.level === level).map(({ message }) => message);

  let releaseFaults: (() => void) | undefined;
  try {
    const town = await readTown(folder, environment);
    releaseFaults = catchStrayFaults(town.plugins, town.context, log);
    const kernel = await bootTown(town, {
      storage: new MemoryStorage(),
      log,
      onStorageFailure: () => undefined,
    });
    const plugins = kernel.services.getRequiredService(PluginCatalog).current();
    const schemas = kernel.schemas();
    const known = kernel.services.getRequiredService(Messages).list();
    await kernel.stop();
    await nextTurn();

    const ids = plugins.map(({ id }) => id);
    const absent = town.server.requiredPlugins
      .filter((id) => !plugins.some((each) => each.id === id && each.state === 'Loaded'))
      .map((id) =>
        problemAt(
          town.settingsDocument,
          ['server', 'requiredPlugins'],
          `${id} is not ${ids.includes(id) ? 'running' : 'installed'}, so only staff could play`,
        ),
      );
    return {
      problems: [...logged('error'), ...absent.map(formatProblem)],
      warnings: [...logged('warn'), ...(await findOldCopies(town, plugins))],
      plugins,
      schemas,
      words: Object.fromEntries(known.map(({ key, source }) => [key, source])),
    };
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    return {
      problems: [...logged('error'), ...error.problems.map(formatProblem)],
      warnings: logged('warn'),
      plugins: [],
    };
  } finally {
    releaseFaults?.();
  }
}
