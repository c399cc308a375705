import { existsSync } from 'node:fs';
import { cp, mkdir, readdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { BadInput } from '@applejack/core';
import { starterTown } from '@applejack/starter-town';
import { saveSchemas } from './schemas.ts';
import { say } from './terminal.ts';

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
  await cp(starter, folder, { recursive: true });
  await saveSchemas(folder);
  say(`Wrote the starter town. Serve it with: applejack start "${resolve(folder)}"`);
}
