import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { globSync } from 'tinyglobby';
import { parse } from 'yaml';
import { z } from 'zod';

/** The export condition that leads to an entry's source. */
export const SOURCE_CONDITION = '@applejack/source';

/** Tests and their set-up, wherever they are. */
export const TEST_FILES = ['**/*.{test,fixture}.*', '{packages,plugins,tools}/*/test/**'];

/** The extensions of code, as a glob. */
export const CODE = '{ts,tsx,mts,cts,js,jsx,mjs,cjs}';
/** Tiled's tilesets, which are XML and only share an ending with code. */
export const TILESETS = 'packages/starter-town/*/content/**/*.tsx';

const Names = z.record(z.string(), z.string()).default({}).transform(Object.keys);

const PackageJson = z.object({
  name: z.string(),
  applejack: z.object({ tier: z.string().optional() }).optional(),
  exports: z.unknown().optional(),
  publishConfig: z.object({ exports: z.unknown().optional() }).optional(),
  dependencies: Names,
  optionalDependencies: Names,
  peerDependencies: Names,
  devDependencies: Names,
});

const Entry = z.object({ [SOURCE_CONDITION]: z.string() });

/**
 * @typedef {object} Package
 * @property {string} name
 * @property {string} folder From the root, with forward slashes, as all paths here are.
 * @property {string} tier Empty if it names none.
 * @property {unknown} exports
 * @property {unknown} publishedExports
 * @property {Map<string, string>} entries Source files, by their key in the exports map.
 * @property {string[]} dependencies The optional ones too.
 * @property {string[]} peers
 * @property {string[]} devDependencies
 * @property {string[]} bundled What is built into it, and so need not be installed with it.
 * @property {{ folder: string, dependencies: string[] }[]} annexes A tool's folders that have a
 *   package.json of their own, and that it installs only when it runs.
 */

/** A file that the gates are generated from cannot be understood. */
export class UnreadableWorkspace extends Error {}

/**
 * @template T
 * @param {string} root
 * @param {string} file
 * @param {(text: string) => unknown} decode
 * @param {z.ZodType<T>} schema
 * @returns {T}
 */
function read(root, file, decode, schema) {
  try {
    return schema.parse(decode(readFileSync(join(root, file), 'utf8')));
  } catch (cause) {
    const reason = cause instanceof z.ZodError ? z.prettifyError(cause) : String(cause);
    throw new UnreadableWorkspace(`${file} cannot be read: ${reason}`, { cause });
  }
}

/**
 * @param {string} root
 * @param {string} folder
 * @returns {Package['annexes']}
 */
function readAnnexes(root, folder) {
  const ignore = ['**/node_modules/**', `${folder}/src/**`];
  return globSync(`${folder}/*/package.json`, { cwd: root, ignore }).map((file) => ({
    folder: posix.dirname(file),
    dependencies: read(root, file, JSON.parse, PackageJson).dependencies,
  }));
}

/**
 * @param {string} root
 * @param {string} file
 * @returns {Package}
 */
function readPackage(root, file) {
  const json = read(root, file, JSON.parse, PackageJson);
  const folder = posix.dirname(file);
  const entries = new Map();
  for (const [key, target] of Object.entries(json.exports ?? {})) {
    const source = Entry.safeParse(target).data?.[SOURCE_CONDITION];
    if (source !== undefined) entries.set(key, posix.join(folder, source));
  }
  return {
    name: json.name,
    folder,
    tier: json.applejack?.tier ?? '',
    exports: json.exports,
    publishedExports: json.publishConfig?.exports,
    entries,
    dependencies: [...json.dependencies, ...json.optionalDependencies],
    peers: json.peerDependencies,
    devDependencies: json.devDependencies,
    bundled: json.name === '@applejack/web' ? json.devDependencies : [],
    annexes: folder.startsWith('tools/') ? readAnnexes(root, folder) : [],
  };
}

/**
 * Every package that pnpm-workspace.yaml takes in, in the order of their folders.
 * @param {string} root
 * @returns {Package[]}
 */
export function readWorkspace(root) {
  const schema = z.object({ packages: z.array(z.string()) });
  const { packages } = read(root, 'pnpm-workspace.yaml', parse, schema);
  const patterns = packages.map((pattern) => `${pattern}/package.json`);
  const files = globSync(patterns, { cwd: root, ignore: '**/node_modules/**' });
  return files.sort().map((file) => readPackage(root, file));
}
