import { existsSync } from 'node:fs';
import { mkdir, readFile, readdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { BadInput, FRAMEWORK_VERSION } from '@applejack/core';
import { MODULES, RESERVED_IDS } from '@applejack/server';
import { TEMPLATE_FOLDER } from '../template-folder.ts';
import { say } from '../terminal.ts';

const SUFFIX = '.template';

/** Writes a plugin's package from the template, in a new folder called `id`. */
export async function newPlugin(id: string, parent: string): Promise<void> {
  if (!/^[a-z][a-z\d]*(-[a-z\d]+)*$/.test(id) || id.length > 64) {
    throw new BadInput(
      `"${id}" cannot be a plugin's name. Use up to 64 lowercase letters, digits and hyphens, such as tip-jar.`,
    );
  }
  if (RESERVED_IDS.includes(id) || MODULES.some((module) => module.id === id))
    throw new BadInput(`"${id}" is reserved for Applejack itself.`);
  const folder = join(parent, id);
  if (existsSync(folder)) throw new BadInput(`${folder} exists already. Nothing was changed.`);

  const words = id.split('-').map((word) => word.charAt(0).toUpperCase() + word.slice(1));
  const values: Readonly<Record<string, string>> = {
    id,
    title: words.join(' '),
    class: `${words.join('')}Plugin`,
    version: FRAMEWORK_VERSION,
  };
  for (const name of await readdir(TEMPLATE_FOLDER, { recursive: true })) {
    if (!name.endsWith(SUFFIX)) continue;
    const template = await readFile(join(TEMPLATE_FOLDER, name), 'utf8');
    const file = join(folder, name.slice(0, -SUFFIX.length));
    await mkdir(dirname(file), { recursive: true });
    await writeFile(
      file,
      template.replace(/\{\{(\w+)\}\}/g, (whole: string, key: string) => values[key] ?? whole),
    );
  }
  say(`Wrote ${folder}. In it, run "npm install" and "npm test". Its README says how to play it.`);
}
