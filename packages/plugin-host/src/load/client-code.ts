import { createHash } from 'node:crypto';
import { readFile, realpath } from 'node:fs/promises';
import { join, posix } from 'node:path';
import type { Problem } from '@applejack/core';
import type { Asset } from '@applejack/core/host';
import { build } from 'esbuild';
import type { Place } from '../discovery.ts';
import { whyBuildFailed, type Surroundings } from './bundle.ts';
import { UI, keepServerOut } from './client-imports.ts';
import { resolvePlugins } from './entries.ts';

/** A plugin's code for a browser. */
export interface ClientBundle {
  /** A module whose default export takes a `require`, and gives the exports of `client.ts`. */
  readonly script: string;
  readonly style?: string;
}

const ENTRIES = ['', 'src/'].flatMap((folder) =>
  ['ts', 'tsx', 'js', 'jsx'].map((extension) => `${folder}client.${extension}`),
);
const styleOf = (entry: string): string => entry.replace(/\w+$/, 'css');

/** The files whose coming changes a plugin's client code, relative to its folder. */
export const CLIENT_FILES = [...new Set([...ENTRIES, ...ENTRIES.map(styleOf)])];

const PICTURES = ['.svg', '.png', '.jpg', '.jpeg', '.gif', '.webp'];

const textOf = (path: string): Promise<string | undefined> =>
  readFile(path, 'utf8').catch(() => undefined);

async function compile(
  place: Place,
  entry: string,
  { town, places, shared }: Surroundings,
  fingerprints: Map<string, string>,
): Promise<ClientBundle> {
  const hasStyle = (await textOf(join(place.path, styleOf(entry)))) !== undefined;
  const folders = await Promise.all(places.map(({ path }) => realpath(path).catch(() => path)));
  const { outputFiles } = await build({
    stdin: {
      contents: `${hasStyle ? `import './${styleOf(entry)}';` : ''} export { default } from './${entry}';`,
      resolveDir: place.path,
    },
    absWorkingDir: town,
    outfile: join(town, 'client.js'),
    write: false,
    bundle: true,
    minify: true,
    format: 'cjs',
    platform: 'browser',
    target: 'es2022',
    jsx: 'automatic',
    jsxImportSource: 'preact',
    loader: Object.fromEntries(PICTURES.map((extension) => [extension, 'dataurl'])),
    banner: { js: 'export default function (require) { var module = { exports: {} };' },
    footer: { js: 'return module.exports; }' },
    tsconfigRaw: {},
    logLevel: 'silent',
    plugins: [keepServerOut(town, folders, shared, fingerprints), resolvePlugins(place, places)],
  });
  const output = (extension: string): string | undefined =>
    outputFiles.find(({ path }) => path.endsWith(extension))?.text;
  return { script: output('.js') ?? '', style: output('.css') };
}

/**
 * Compiles a folder's `client.ts`. A file of that name may as well be a server's client of some service,
 * so it counts only if it imports the browser's API. `fingerprints` has the files that the server runs.
 */
export async function bundleClient(
  place: Place,
  surroundings: Surroundings,
  fingerprints: Map<string, string>,
): Promise<{ client?: ClientBundle; warnings: Problem[] } | { failure: string }> {
  const warnings: Problem[] = [];
  for (const entry of place.isFolder ? ENTRIES : []) {
    const path = join(place.path, entry);
    const text = await textOf(path);
    if (text === undefined || fingerprints.has(await realpath(path))) continue;
    if (!text.includes(UI)) {
      const message = `is not sent to browsers, since it does not import ${UI}`;
      warnings.push({ file: posix.join(place.name, entry), message });
      continue;
    }
    try {
      return { client: await compile(place, entry, surroundings, fingerprints), warnings };
    } catch (error) {
      return { failure: whyBuildFailed(error, posix.join(place.name, entry), '<stdin>') };
    }
  }
  return { warnings };
}

/** A bundle's parts, as files for the gateway to serve. */
export function assetsOf(place: Place, client: ClientBundle | undefined): Asset[] {
  const parts = [
    ['script', 'js', 'text/javascript'],
    ['style', 'css', 'text/css'],
  ] as const;
  return parts.flatMap(([kind, extension, type]) => {
    const text = client?.[kind];
    if (text === undefined) return [];
    const hash = createHash('sha256').update(place.name).update(text).digest('hex').slice(0, 20);
    return {
      file: `${place.name}/client.${extension}`,
      kind,
      mediaType: `${type}; charset=utf-8`,
      url: `files/${place.stem.replace(/[^\w-]/g, '_').slice(0, 40)}-${hash}.${extension}`,
      bytes: Buffer.from(text),
    };
  });
}
