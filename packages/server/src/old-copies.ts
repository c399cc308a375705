import type { PluginStatus } from '@applejack/core';
import { findPlugins } from '@applejack/plugin-host';
import coerce from 'semver/functions/coerce.js';
import { BUNDLED_PLUGIN_IDS, bundledPlace } from './bundled-plugins.ts';
import { inspectPlugins } from './installed-plugins.ts';
import type { Town } from './town/town.ts';

/** A warning for each of a town's copies of a first-party plugin that is older than the bundled one. */
export async function findOldCopies(
  { folder, server }: Town,
  plugins: readonly PluginStatus[],
): Promise<string[]> {
  const places = await findPlugins(folder);
  const warnings: string[] = [];
  for (const { id, source, version } of plugins.filter(({ id }) =>
    BUNDLED_PLUGIN_IDS.includes(id),
  )) {
    const { packageName, path } = bundledPlace(id);
    // A town's own plugin may only happen to have the id.
    if (!places.some((place) => place.name === source && place.packageName === packageName))
      continue;
    // Its own folder has no plugins/, so nothing hides it there.
    const newest = (await inspectPlugins(path, [id]))[0]?.version;
    if (!newest || coerce(version)?.compare(newest) !== -1) continue;
    const listing = server.bundledPlugins.includes(id)
      ? ''
      : `add ${id} to server.bundledPlugins, and then `;
    warnings.push(
      `${source} is a copy of version ${String(version)}, and the bundled one is ${newest}. To change over, ` +
        `${listing}run "applejack plugin remove ${id}". That keeps its data, and deletes the copy with any edits of yours.`,
    );
  }
  return warnings;
}
