import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { BadInput } from '@applejack/core';
import { checkTown } from '@applejack/server';
import { stringify } from 'yaml';
import { say } from './terminal.ts';

/** Writes the JSON Schemas of the town's settings and content, and its words, its plugins' included. */
export async function saveSchemas(folder: string): Promise<void> {
  const { schemas, words, problems } = await checkTown(folder);
  if (!schemas) throw new BadInput(problems.join('\n'));
  await mkdir(join(folder, 'schemas'), { recursive: true });
  for (const [name, schema] of Object.entries(schemas)) {
    await writeFile(
      join(folder, 'schemas', `${name}.json`),
      `${JSON.stringify(schema, null, 2)}\n`,
    );
  }
  const english = stringify(words, { lineWidth: 0, sortMapEntries: true, singleQuote: true });
  await writeFile(join(folder, 'schemas', 'words.yaml'), english);
}

export async function writeSchemas(folder: string): Promise<void> {
  await saveSchemas(folder);
  say(`Wrote settings.json, content.json and words.yaml in ${join(folder, 'schemas')}.`);
}
