import { existsSync } from 'node:fs';
import { cp, mkdir, readFile, realpath, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { BadInput } from '@applejack/core';
import { toError } from '@applejack/core/host';
import { whyNoPlugin } from '@applejack/plugin-host';
import { SHARED_MODULES } from '@applejack/server';
import { z } from 'zod';
import { say } from '../terminal.ts';
import { npm } from './npm.ts';
import { assertTown, move, replace, withStaging } from './plugins-folder.ts';
import { download, unpack } from './tarball.ts';

const Package = z.object({
  name: z.string().optional(),
  dependencies: z.record(z.string(), z.string()).default({}),
});
type Package = z.output<typeof Package>;

const TARBALL = /\.(tgz|tar\.gz|tar)$/i;
const SCRIPT = /\.m?[jt]s$/i;

/** Puts a plugin into the town's `plugins/`. An earlier version of the same package is replaced. */
export async function addPlugin(source: string, town: string): Promise<void> {
  assertTown(town);
  await withStaging(resolve(town), async (staging) => {
    const fetched = join(staging, 'fetched');
    const fallbackName = await fetchInto(fetched, source, staging);
    const manifest = await packageIn(fetched, source);
    const name = manifest?.name?.replace(/^@[^/]*\//, '') ?? fallbackName;
    if (!/^[\p{L}\p{N}][^/\\:\p{Cc}]*$/u.test(name) || name === 'node_modules') {
      throw new BadInput(
        `"${name}" cannot name a plugin. A name starts with a letter or a digit, and has no slash.`,
      );
    }

    const target = join(town, 'plugins', name);
    const isUpgrade = existsSync(target);
    if (
      isUpgrade &&
      (manifest?.name === undefined || (await packageIn(target, target))?.name !== manifest.name)
    ) {
      throw new BadInput(
        `plugins/${name} exists, and is not known to be the same package. Remove it first. Nothing was changed.`,
      );
    }
    if (manifest) await installDependencies(manifest, fetched, join(staging, 'dependencies'));
    const staged = join(staging, 'plugins', name);
    await mkdir(dirname(staged));
    await move(fetched, staged);
    const problem = await whyNoPlugin(staged, town, SHARED_MODULES);
    if (problem) throw new BadInput(`${source} is not a plugin: ${problem}\nNothing was changed.`);

    if (isUpgrade) await replace(target, staged, join(staging, 'replaced'));
    else await move(staged, target);
    say(`${isUpgrade ? 'Replaced' : 'Added'} plugins/${name}. A running server loads it now.`);
  });
}

/** Gives the name for a plugin that has no package.json. */
async function fetchInto(staged: string, source: string, staging: string): Promise<string> {
  const stats = await stat(source).catch(() => undefined);
  if (stats?.isDirectory() || (stats && SCRIPT.test(source))) {
    const from = await realpath(source);
    const isWanted = (path: string): boolean =>
      !relative(from, path)
        .split(sep)
        .some((part) => part === 'node_modules' || part === '.git');
    if ((await realpath(staging)).startsWith(from + sep))
      throw new BadInput(`${source} holds the town itself, so it cannot be a plugin.`);
    await cp(from, staged, { recursive: true, dereference: true, filter: isWanted });
    return basename(resolve(source));
  }
  if (stats && !TARBALL.test(source))
    throw new BadInput(
      `${source} is not a plugin: expected a .ts, .js or .mjs file, a folder or a .tgz.`,
    );
  if (
    !stats &&
    (/^[./\\]|^\w:[\\/]/.test(source) || (TARBALL.test(source) && !URL.canParse(source)))
  )
    throw new BadInput(`There is no ${source}.`);

  const file = stats ? source : await download(source, join(staging, 'download'));
  await move(await unpack(file, join(staging, 'unpacked'), source), staged);
  return basename(file).replace(TARBALL, '');
}

async function packageIn(folder: string, shownAs: string): Promise<Package | undefined> {
  const file = join(folder, 'package.json');
  if (!existsSync(file)) return undefined;
  try {
    return Package.parse(JSON.parse(new TextDecoder().decode(await readFile(file))));
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : toError(error).message;
    throw new BadInput(`The package.json of ${shownAs} is not valid: ${cause}`);
  }
}

async function installDependencies(
  { dependencies }: Package,
  staged: string,
  scratch: string,
): Promise<void> {
  const own = Object.entries(dependencies).filter(([name]) => !name.startsWith('@applejack/'));
  // The plugin itself gets the host's zod, but a library may need the listed one as its peer.
  if (own.every(([name]) => name === 'zod') || existsSync(join(staged, 'node_modules'))) return;
  await mkdir(scratch);
  await writeFile(
    join(scratch, 'package.json'),
    JSON.stringify({ dependencies: Object.fromEntries(own) }),
  );
  npm(scratch, 'install', '--legacy-peer-deps', '--install-links');
  await move(join(scratch, 'node_modules'), join(staged, 'node_modules'));
}
