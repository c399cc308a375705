import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { BadInput } from '@applejack/core';
import { checkTown } from '@applejack/server';
import { say } from './terminal.ts';

/** Writes the JSON Schemas of the town's settings and content, its plugins' included. */
export async function saveSchemas(folder: string): Promise<void> {
  const { schemas, problems } = await checkTown(folder);
  if (!schemas) throw new BadInput(problems.join('\n'));
  await mkdir(join(folder, 'schemas'), { recursive: true });
  for (const [name, schema] of Object.entries(schemas)) {
    await writeFile(
      join(folder, 'schemas', `${name}.json`),
      `${JSON.stringify(schema, null, 2)}\n`,
    );
  }
}

export async function writeSchemas(folder: string): Promise<void> {
  await saveSchemas(folder);
  say(`Wrote settings.json and content.json in ${join(folder, 'schemas')}.`);
}
