import { readFile, readdir, stat } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { z } from 'zod';

/** A file or folder that should hold a plugin. */
export interface Place {
  /** As an owner knows it, such as `plugins/tip-jar.ts`. */
  readonly name: string;
  /** Its name with no folder or extension. */
  readonly stem: string;
  readonly path: string;
  readonly isFolder: boolean;
  /** Whether it is installed with the server, and not in the town's `plugins/`. */
  readonly isBundled?: boolean;
  /** From its package.json, if it has one. */
  readonly packageName?: string;
}

const SCRIPT = /\.m?[jt]s$/i;
const NEVER_A_PLUGIN = /^[._]|^node_modules$|\.(d|test|spec)\.m?[jt]s$/i;
const Package = z.object({ name: z.string() });

/** Lists a town's plugins in order of name, and runs none of their code. */
export async function findPlugins(town: string): Promise<Place[]> {
  const folder = join(town, 'plugins');
  if (!(await stat(folder).catch(() => undefined))?.isDirectory()) return [];

  const places: Place[] = [];
  for (const entry of (await readdir(folder)).sort()) {
    const place = await placeAt(join(folder, entry));
    if (place) places.push(place);
  }
  return places;
}

/** What a file or folder would be in `plugins/`. Undefined if it would be passed over. */
export async function placeAt(path: string): Promise<Place | undefined> {
  const { base, name: stem } = parse(path);
  const stats = NEVER_A_PLUGIN.test(base) ? undefined : await stat(path).catch(() => undefined);
  const name = `plugins/${base}`;
  if (stats?.isDirectory())
    return { name, stem: base, path, isFolder: true, packageName: await packageNameIn(path) };
  return stats?.isFile() && SCRIPT.test(base) ? { name, stem, path, isFolder: false } : undefined;
}

/** A package.json that is broken is reported when the plugin is compiled. */
async function packageNameIn(folder: string): Promise<string | undefined> {
  try {
    return Package.parse(
      JSON.parse(new TextDecoder().decode(await readFile(join(folder, 'package.json')))),
    ).name;
  } catch {
    return undefined;
  }
}
