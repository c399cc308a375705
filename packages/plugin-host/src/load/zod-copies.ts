import { readFile, realpath } from 'node:fs/promises';
import { dirname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'esbuild';
import satisfies from 'semver/functions/satisfies.js';
import { z } from 'zod';
import type { Place } from '../discovery.ts';
import { NESTED } from './entries.ts';
import type { SharedModules } from './shared-modules.ts';

const { major, minor, patch } = z.core.version;
const HOST_VERSION = `${major}.${minor}.${patch}`;
const HOST_FOLDER = dirname(fileURLToPath(import.meta.url));
const LIBRARY_FOLDER = /^.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;

const Ranges = z.object({ zod: z.string().optional() }).optional();
const Manifest = z.object({ dependencies: Ranges, peerDependencies: Ranges });

/** A library with zod as a peer works on the plugin's schemas, so it needs the plugin's zod. */
async function acceptsHostAsPeer(library: string): Promise<boolean> {
  try {
    const text = await readFile(join(library, 'package.json'), 'utf8');
    const { dependencies, peerDependencies } = Manifest.parse(JSON.parse(text));
    const range = dependencies?.zod === undefined ? peerDependencies?.zod : undefined;
    return range !== undefined && satisfies(HOST_VERSION, range);
  } catch {
    return false;
  }
}

/** The folder of the library that a file belongs to. A town or a plugin may itself lie in node_modules. */
async function libraryOf(file: string, roots: readonly string[]): Promise<string | undefined> {
  const library = LIBRARY_FOLDER.exec(file)?.[0];
  if (library === undefined) return undefined;
  for (const root of roots) {
    const parts = relative(await realpath(root).catch(() => root), file).split(sep);
    if (parts[0] !== '..' && !parts.includes('node_modules')) return undefined;
  }
  return library;
}

/** Gives a library the zod that was installed for it. All other code gets the host's. */
export function resolveZod(town: string, places: readonly Place[], shared: SharedModules): Plugin {
  const roots = [town, ...places.map(({ path }) => path)];
  return {
    name: 'zod',
    setup(build): void {
      build.onResolve({ filter: /^zod(\/|$)/ }, async (request) => {
        if (request.pluginData === NESTED) return undefined;
        const find = async (resolveDir: string): Promise<{ path: string } | undefined> => {
          const options = { kind: request.kind, resolveDir, pluginData: NESTED };
          const { errors, ...found } = await build.resolve(request.path, options);
          return errors.length ? undefined : found;
        };
        const library = await libraryOf(request.importer, roots);
        const wantsOwn = library !== undefined && !(await acceptsHostAsPeer(library));
        const own = wantsOwn ? await find(request.resolveDir) : undefined;
        // An entry that is not shared, such as zod/v3, is bundled from the host's files.
        return own ?? (Object.hasOwn(shared, request.path) ? undefined : find(HOST_FOLDER));
      });
    },
  };
}
