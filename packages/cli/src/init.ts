import { existsSync } from 'node:fs';
import { cp, mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { BadInput } from '@applejack/core';
import { firstPartyPlugins, starterTown } from '@applejack/starter-town';
import { z } from 'zod';
import { saveSchemas } from './schemas.ts';
import { say } from './terminal.ts';

const Package = z.object({
  name: z.string(),
  version: z.string(),
  description: z.string(),
  license: z.string(),
});
const NOT_FOR_TOWNS = /\.(test|fixture)\.ts$/;

/** Writes the starter town. It overwrites nothing. */
export async function init(folder: string): Promise<void> {
  const starter = fileURLToPath(starterTown);
  const taken = [...(await readdir(starter)), 'plugins', 'schemas', 'data'].find((name) =>
    existsSync(join(folder, name)),
  );
  if (taken)
    throw new BadInput(
      `${folder} already has ${taken}. Choose a new or empty folder. Nothing was changed.`,
    );

  await mkdir(join(folder, 'plugins'), { recursive: true });
  for (const plugin of firstPartyPlugins)
    await copySource(fileURLToPath(plugin), join(folder, 'plugins'));
  await cp(starter, folder, { recursive: true });
  await saveSchemas(folder);
  say(`Wrote the starter town. Serve it with: applejack start "${resolve(folder)}"`);
}

/** An owner gets a first-party plugin as source, to read and change like any other. */
async function copySource(from: string, plugins: string): Promise<void> {
  const manifest = Package.parse(JSON.parse(await readFile(join(from, 'package.json'), 'utf8')));
  const to = join(plugins, manifest.name.replace(/^@.*\//, ''));
  for (const part of ['src', 'content', 'locales', 'README.md'].filter((name) =>
    existsSync(join(from, name)),
  )) {
    await cp(join(from, part), join(to, part), {
      recursive: true,
      filter: (path) => !NOT_FOR_TOWNS.test(path),
    });
  }
  await writeFile(
    join(to, 'package.json'),
    `${JSON.stringify({ ...manifest, type: 'module' }, null, 2)}\n`,
  );
}
