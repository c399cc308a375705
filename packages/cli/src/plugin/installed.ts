import { basename, join } from 'node:path';
import { BadInput, suggest } from '@applejack/core';
import { findPlugins } from '@applejack/plugin-host';
import { SETTINGS_FILE, listPlugins as inspectPlugins } from '@applejack/server';
import { say } from '../terminal.ts';
import { assertTown, move, withStaging } from './plugins-folder.ts';

export async function listPlugins(town: string): Promise<void> {
  assertTown(town);
  const plugins = await inspectPlugins(town);
  const width = Math.max(...plugins.map(({ id }) => id.length));
  for (const { id, version, source, problem } of plugins) {
    say(
      `${id.padEnd(width)}  ${(version ?? '?').padEnd(8)}  ${source}${problem ? `\n  ${problem}` : ''}`,
    );
  }
  if (!plugins.length) say('No plugins are installed.');
}

export async function removePlugin(wanted: string, town: string): Promise<void> {
  assertTown(town);
  const places = await findPlugins(town);
  let sources = places
    .filter(({ name, stem, packageName }) =>
      [name, basename(name), stem, packageName].includes(wanted),
    )
    .map(({ name }) => name);
  // Only an id needs the plugins' code to be run, so one that breaks on import can always be removed.
  if (!sources.length)
    sources = (await inspectPlugins(town))
      .filter(({ id }) => id === wanted)
      .map(({ source }) => source);

  const [source, ...others] = new Set(sources);
  if (!source)
    throw new BadInput(
      `No plugin "${wanted}" is installed.${suggest(
        wanted,
        places.map(({ stem }) => stem),
      )}`,
    );
  if (!places.some(({ name }) => name === source))
    throw new BadInput(
      `${wanted} is bundled, and has no files here. Take it out of server.bundledPlugins in ${SETTINGS_FILE}.`,
    );
  if (others.length)
    throw new BadInput(
      `"${wanted}" could be ${[source, ...others].join(' or ')}. Give one of those names.`,
    );
  await withStaging(town, (staging) => move(join(town, source), join(staging, 'removed')));
  say(`Removed ${source}. Its data is kept, for the next plugin with its id.`);
}
