import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { checkTown } from '@applejack/server';
import { expect, test } from 'vitest';
import {
  applejack,
  editSettings,
  eventually,
  newTown,
  pluginSource,
  serve,
  unbundle,
  write,
} from './town.fixture.ts';

test('a choice of features that cannot work is refused with its line and its cause', async () => {
  const folder = await newTown();
  for (const [server, problem] of [
    [
      'disabledModules: [law, property, jobs]',
      'disabledModules[2]: jobs is needed by chat, commerce, crafting.',
    ],
    ['disabledModules: [world]', 'the server itself needs world'],
    ['disabledModules: [Vehicle]', 'there is no module "Vehicle". Did you mean "vehicles"?'],
    ['disabledModules: [officials]', 'officials is a plugin. List it in server.disabledPlugins'],
    ['disabledPlugins: [law]', 'that is a module. List it in server.disabledModules'],
    ['bundledPlugins: [oficials]', 'Did you mean "officials"?'],
    ['{ disabledPlugins: [a], requiredPlugins: [a] }', 'lists one of server.requiredPlugins'],
    ['disabledModules: [console]', 'the server itself needs console'],
    ['disabledModules: vehicles, law', 'expected a list, such as [vehicles, law]'],
    ['maxPlayers: 64', 'server.maxPlayers: unknown name. Choose from: name, description,'],
  ]) {
    write(folder, { 'applejack.yaml': `server:\n  ${server}\n` });
    const { problems } = await checkTown(folder, { environment: {} });
    expect(problems).toEqual([expect.stringContaining(problem)]);
    expect(problems[0]).toMatch(/^applejack.yaml:2: /);
  }
});

test('a setting outside its section is told where it goes', async () => {
  const folder = await newTown({ 'applejack.yaml': 'disabledModules: [law]\n' });
  expect((await checkTown(folder, { environment: {} })).problems).toEqual([
    expect.stringContaining('goes under "server:"'),
  ]);
});

test('check says when a copy of a first-party plugin is older than the bundled one, and how to change over', async () => {
  const folder = await newTown({ 'plugins/officials.ts': pluginSource('officials') });
  const oldCopies = async () =>
    (await checkTown(folder, { environment: {} })).warnings.filter((each) =>
      each.includes('is a copy'),
    );
  expect(await applejack('plugin', 'eject', 'duality', folder)).toMatchObject({ status: 0 });
  expect(await oldCopies()).toEqual([]);

  const entry = readFileSync(join(folder, 'plugins/duality/src/index.ts'), 'utf8');
  write(folder, {
    'plugins/duality/src/index.ts': entry.replace(/ version: '.*'/, " version: '1.0.0'"),
  });
  unbundle(folder);
  expect(await oldCopies()).toEqual([
    expect.stringMatching(
      /^plugins\/duality is a copy of version 1.0.0.*add duality to server.bundledPlugins, and then run "applejack plugin remove duality"/,
    ),
  ]);
});

test(
  'bundled plugins are switched, ejected and changed back while the town runs, with their data',
  { tags: ['long'], timeout: 180_000 },
  async () => {
    const folder = await newTown();
    expect(readdirSync(join(folder, 'plugins'))).toEqual([]);
    const server = await serve(folder);
    const becomes = (id, status) =>
      eventually(async () =>
        expect((await server.statuses())[id] ?? { state: 'gone' }).toMatchObject(status),
      );
    const plugin = (...parameters) => applejack('plugin', ...parameters, folder);
    const { client, characterId } = await server.join('Ann');
    await server.admin.run('jobs.assign', { characterId, job: 'officials.mayor' });
    await client.run('officials.set-law', { number: 1, text: 'No running' });
    const laws = async () =>
      JSON.stringify(await client.read('core.panel', { name: 'officials.laws' }));

    expect((await plugin('remove', 'officials')).output).toContain(
      'Take it out of server.bundledPlugins',
    );
    expect((await plugin('eject', 'officials')).status).toBe(0);
    await becomes('officials', { state: 'Loaded', source: 'plugins/officials' });
    expect(await laws()).toContain('No running');
    expect(existsSync(join(folder, 'plugins/officials/src/officials.test.ts'))).toBe(false);
    expect(await plugin('eject', 'officials')).toMatchObject({
      status: 1,
      output: expect.stringContaining('Nothing was changed'),
    });
    expect((await plugin('list')).output.match(/^officials .*/gm)).toEqual([
      expect.stringContaining('plugins/officials'),
    ]);
    expect((await plugin('remove', 'officials')).status).toBe(0);
    await becomes('officials', { state: 'Loaded', source: 'bundled/officials' });

    editSettings(folder, /disabledPlugins: .*/, 'disabledPlugins: [officials]');
    await becomes('officials', { state: 'Disabled', isSwitchedOff: true });
    editSettings(folder, /disabledPlugins: .*/, 'disabledPlugins:');
    await becomes('officials', { state: 'Loaded' });
    expect(await laws()).toContain('No running');
    editSettings(folder, '    - duality\n', '');
    await becomes('duality', { state: 'gone' });

    await server.admin.run('server.reload-plugin', { id: 'contraband' });
    await eventually(() =>
      expect(server.output().match(/Plugin contraband \S+ is Loaded/g)).toHaveLength(2),
    );
    expect(server.output()).not.toMatch(/ERROR|next start/);
  },
);
