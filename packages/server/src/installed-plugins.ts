import { resolve } from 'node:path';
import { inspectSource } from '@applejack/core/host';
import { PluginFolder, catchStrayFaults, watchPlugins } from '@applejack/plugin-host';
import { MODULES, RESERVED_IDS, SHARED_MODULES } from './modules.ts';

/** A plugin in a town's folder. */
export interface InstalledPlugin {
  readonly id: string;
  readonly version: string | null;
  /** Its file or folder, such as `plugins/tip-jar.ts`. */
  readonly source: string;
  /** Why it cannot run, as far as its own code and manifest show. */
  readonly problem: string | undefined;
}

const IMPORT_DEADLINE_MS = 5_000;

/** Imports a town's plugins to read their manifests. It runs none of their stages. */
export async function listPlugins(town: string): Promise<InstalledPlugin[]> {
  const { context, quarantine } = watchPlugins(IMPORT_DEADLINE_MS);
  const folder = new PluginFolder({
    town: resolve(town),
    shared: SHARED_MODULES,
    context,
    quarantine,
  });
  const reservedIds = new Set([...RESERVED_IDS, ...MODULES.map(({ id }) => id)]);
  const releaseFaults = catchStrayFaults(folder, context, () => undefined);
  try {
    const { changed } = await folder.scan(IMPORT_DEADLINE_MS);
    const candidates = changed.flatMap((source) => inspectSource(source, reservedIds));
    for (const source of changed) source.dispose?.();
    await new Promise(setImmediate);
    return candidates.map(({ id, version, source, rejection, failure }) => ({
      id,
      version,
      source: source.name,
      problem: rejection ?? failure,
    }));
  } finally {
    releaseFaults();
  }
}
