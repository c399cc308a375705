import { mkdir, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { BadInput } from '@applejack/core';
import { toError } from '@applejack/core/host';
import { extract } from 'tar';
import { npm } from './npm.ts';

/** What archivers put beside the top folder. */
const METADATA = /^(\.|__MACOSX$|pax_global_header$)/;

/** Has npm fetch a package into a new folder, and gives its tarball. */
export async function download(source: string, folder: string): Promise<string> {
  await mkdir(folder);
  npm(folder, 'pack', '--', source);
  const file = (await readdir(folder)).find((name) => name.endsWith('.tgz'));
  if (!file) throw new BadInput(`npm gave no tarball for ${source}, and nothing was changed.`);
  return join(folder, file);
}

/** Unpacks into a new folder. Gives the tarball's top folder, or the new one if it has none. */
export async function unpack(file: string, folder: string, shownAs: string): Promise<string> {
  await mkdir(folder);
  await extract({ file, cwd: folder, strict: true, preserveOwner: false }).catch(
    (error: unknown) => {
      throw new BadInput(`${shownAs} cannot be unpacked: ${toError(error).message}`);
    },
  );
  const entries = await readdir(folder, { withFileTypes: true });
  const [top, ...others] = entries.filter(({ name }) => !METADATA.test(name));
  return top?.isDirectory() && !others.length ? join(folder, top.name) : folder;
}
