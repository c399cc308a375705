import { resolve } from 'node:path';
import { Settings, inspectSource } from '@applejack/core/host';
import { PluginFolder, catchStrayFaults, watchPlugins } from '@applejack/plugin-host';
import { bundledPlace } from './bundled-plugins.ts';
import { RESERVED_IDS, SHARED_MODULES } from './modules.ts';
import { ServerConfig } from './settings.ts';
import { readSettings, type Environment } from './town/settings-file.ts';

/** A plugin in a town's folder, or a bundled one that its settings list. */
export interface InstalledPlugin {
  readonly id: string;
  readonly version: string | null;
  /** Its file or folder, such as `plugins/tip-jar.ts` or `bundled/officials`. */
  readonly source: string;
  /** Why it cannot run, as far as its own code, its manifest and the settings show. */
  readonly problem: string | undefined;
}

const IMPORT_DEADLINE_MS = 5_000;

/** Imports a town's plugins to read their manifests. It runs none of their stages. */
export async function listPlugins(
  town: string,
  { environment = process.env }: { readonly environment?: Environment } = {},
): Promise<InstalledPlugin[]> {
  const { bundledPlugins, disabledPlugins } = new Settings(
    await readSettings(town, environment),
  ).load(ServerConfig);
  return (await inspectPlugins(town, bundledPlugins)).map((plugin) =>
    disabledPlugins.includes(plugin.id)
      ? { ...plugin, problem: 'It is listed in server.disabledPlugins.' }
      : plugin,
  );
}

export async function inspectPlugins(
  town: string,
  bundledIds: readonly string[],
): Promise<InstalledPlugin[]> {
  const { context, quarantine } = watchPlugins(IMPORT_DEADLINE_MS);
  const folder = new PluginFolder({
    town: resolve(town),
    shared: SHARED_MODULES,
    context,
    quarantine,
  });
  const reservedIds = new Set(RESERVED_IDS);
  const releaseFaults = catchStrayFaults(folder, context, () => undefined);
  try {
    const { changed } = await folder.scan(IMPORT_DEADLINE_MS, bundledIds.map(bundledPlace));
    const candidates = changed.flatMap((source) => inspectSource(source, reservedIds));
    for (const source of changed) source.dispose?.();
    await new Promise(setImmediate);
    const ownIds = candidates.flatMap(({ id, source }) => (source.isBundled ? [] : id));
    return candidates
      .filter(({ id, source }) => !source.isBundled || !ownIds.includes(id))
      .map(({ id, version, source, rejection, failure }) => ({
        id,
        version,
        source: source.name,
        problem: rejection ?? failure,
      }));
  } finally {
    releaseFaults();
  }
}
