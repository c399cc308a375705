import { readFile, realpath } from 'node:fs/promises';
import { findPlugins, placeAt } from '../discovery.ts';
import { bundle } from './bundle.ts';
import { SHARED, type SharedModules } from './shared-modules.ts';

/** A bundle keeps only the shared exports that it uses. */
const USE_OF_PLUGIN = `${SHARED}("@applejack/core", "Plugin")`;
const NO_CLASS = 'it has no class that extends Plugin.';

/** Why a file or folder could never be one of the town's plugins. It runs none of its code. */
export async function whyNoPlugin(
  path: string,
  folder: string,
  shared: SharedModules,
): Promise<string | undefined> {
  const place = await placeAt(await realpath(path));
  if (!place) return 'the server passes over a file of that name.';
  const town = await realpath(folder);
  const places = [place, ...(await findPlugins(town))];
  const scripts = new Map<string, string>();
  const compiled = await bundle(place, { town, places, shared }, scripts);
  if ('code' in compiled) return compiled.code.includes(USE_OF_PLUGIN) ? undefined : NO_CLASS;
  if (!compiled.failure.includes('Could not resolve')) return compiled.failure;

  // What it imports may be installed next.
  for (const script of scripts.keys())
    if ((await readFile(script, 'utf8')).includes('@applejack/core')) return undefined;
  return compiled.failure;
}
