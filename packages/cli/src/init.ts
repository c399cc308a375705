import { existsSync } from 'node:fs';
import { cp, mkdir, readdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { BadInput, suggest } from '@applejack/core';
import { townTemplates } from '@applejack/starter-town';
import { saveSchemas } from './schemas.ts';
import { say } from './terminal.ts';

export const TEMPLATE_NAMES: readonly string[] = [...townTemplates.keys()];

/** Writes a town from a template. It overwrites nothing. */
export async function init(folder: string, { template }: { template: string }): Promise<void> {
  const url = townTemplates.get(template);
  if (!url)
    throw new BadInput(
      `There is no template "${template}".${suggest(template, TEMPLATE_NAMES)} The templates are ${TEMPLATE_NAMES.join(' and ')}. Nothing was changed.`,
    );
  const source = fileURLToPath(url);
  const taken = [...(await readdir(source)), 'plugins', 'schemas', 'data'].find((name) =>
    existsSync(join(folder, name)),
  );
  if (taken)
    throw new BadInput(
      `${folder} already has ${taken}. Choose a new or empty folder. Nothing was changed.`,
    );

  await mkdir(join(folder, 'plugins'), { recursive: true });
  await cp(source, folder, { recursive: true });
  await saveSchemas(folder);
  say(`Wrote the ${template} town. Serve it with: applejack start "${resolve(folder)}"`);
}
