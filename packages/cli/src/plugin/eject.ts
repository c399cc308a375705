import { existsSync } from 'node:fs';
import { cp, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { BadInput, suggest } from '@applejack/core';
import { BUNDLED_PLUGIN_IDS, bundledPlace, listPlugins } from '@applejack/server';
import { z } from 'zod';
import { say } from '../terminal.ts';
import { assertTown, move, withStaging } from './plugins-folder.ts';

const Package = z.object({
  name: z.string(),
  version: z.string(),
  description: z.string(),
  license: z.string(),
  type: z.string(),
});
const PARTS = ['src', 'content', 'locales', 'public', 'README.md'];
const NOT_FOR_TOWNS = /\.(test|fixture)\.ts$/;

/** Copies a bundled plugin's source into a town, where it runs in place of the bundled one. */
export async function ejectPlugin(id: string, town: string): Promise<void> {
  assertTown(town);
  if (!BUNDLED_PLUGIN_IDS.includes(id))
    throw new BadInput(`No bundled plugin has the id "${id}".${suggest(id, BUNDLED_PLUGIN_IDS)}`);
  const bundled = bundledPlace(id);
  const name = `plugins/${id}`;
  const taken = existsSync(join(town, name))
    ? name
    : (await listPlugins(town)).find((each) => each.id === id && each.source !== bundled.name)
        ?.source;
  if (taken)
    throw new BadInput(`This town already has its own ${id}, in ${taken}. Nothing was changed.`);

  await withStaging(town, async (staging) => {
    const copy = join(staging, id);
    for (const part of PARTS.filter((each) => existsSync(join(bundled.path, each)))) {
      const filter = (path: string): boolean => !NOT_FOR_TOWNS.test(path);
      await cp(join(bundled.path, part), join(copy, part), { recursive: true, filter });
    }
    const manifest = Package.parse(
      JSON.parse(await readFile(join(bundled.path, 'package.json'), 'utf8')),
    );
    await writeFile(join(copy, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
    await move(copy, join(town, name));
  });
  say(
    `Wrote ${name}. It runs in place of the bundled ${id}, with the same data, and upgrades no longer change it.`,
  );
}
