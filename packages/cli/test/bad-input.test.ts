/** @module-tag long */
import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import {
  applejack,
  fingerprint,
  newTown,
  pluginSource,
  scratchFolder,
  serve,
  write,
} from './town.fixture.ts';

async function expectRefusal(folder, parameters, ...causes) {
  const before = fingerprint(folder);
  const { status, output } = await applejack(...parameters);
  for (const cause of causes) expect(output).toMatch(cause);
  expect(output).not.toMatch(/^\s+at /m);
  expect(status).toBe(1);
  expect(fingerprint(folder)).toEqual(before);
}

test.each([
  [
    'wrong settings',
    { 'applejack.yaml': 'economy:\n  startingCsh: 5\nworld:\n  reachMetres: far\n' },
    [
      /applejack.yaml:2: economy.startingCsh: .*"startingCash"/,
      /applejack.yaml:4: world.reachMetres/,
    ],
  ],
  [
    'an unset variable',
    { 'applejack.yaml': 'server:\n  host: ${NO_SUCH_VARIABLE}\n' },
    [/applejack.yaml:2: server.host: .*NO_SUCH_VARIABLE is not set/],
  ],
  [
    'broken content',
    {
      'content/more.yaml':
        'items:\n  pear:\n    name: Pear\n    category: food\n    weight: heavy\n',
    },
    [/content\/more.yaml:5: items.pear.weight/],
  ],
  [
    'a no-break space',
    { 'applejack.yaml': 'server:\n  host:\u00a0localhost\n  port: 1\n' },
    [/applejack.yaml:2: .*no-break space/],
  ],
  [
    'broken YAML in two files',
    { 'content/a.yaml': 'items:\n\tpear: 1\n', 'content/b.json': '{\n"items": {\n' },
    [/content\/a.yaml:2: .*tab/, /content\/b.json:\d/],
  ],
])('a start with %s names the cause and changes nothing', async (_, files, causes) => {
  const folder = await newTown(files);
  await expectRefusal(folder, ['start', folder, '--port', '0'], ...causes);
});

test('a port in use, or a town that is running, is named', async () => {
  const folder = await newTown();
  const squatter = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void squatter.close());
  await once(squatter, 'listening');
  const { port } = squatter.address();
  await expectRefusal(
    folder,
    ['start', folder, '--port', String(port)],
    `Port ${port} is already in use`,
  );

  const server = await serve(folder);
  expect(await applejack('start', folder, '--port', '0')).toEqual({
    status: 1,
    output: expect.stringMatching(/^This town is already running.*\n$/),
  });
  await server.join('Ann');
  await server.kill('SIGTERM');
  await expectRefusal(folder, ['start', folder, '--port', String(port)], 'already in use');
});

test('init overwrites nothing, and start wants a town and a port', async () => {
  const folder = scratchFolder();
  await expectRefusal(folder, ['start', folder], /is not a town.*applejack init/);
  await expectRefusal(folder, ['start', folder, '--port', '80a'], /A port is a whole number/);
  write(folder, { 'content/mine.yaml': '' });
  await expectRefusal(folder, ['init', folder], /already has content/);
  await expectRefusal(
    folder,
    ['init', join(folder, 'content', 'mine.yaml')],
    /not a directory|already exists/,
  );
});

test("check finds what a start would, while the town runs, and leaves the town's data alone", async () => {
  const folder = await newTown({ 'plugins/fine.ts': pluginSource('fine') });
  const before = fingerprint(folder);
  expect(await applejack('check', folder)).toEqual({
    status: 0,
    output: expect.stringMatching(/Loaded +fine\n.*in order/s),
  });
  expect(fingerprint(folder)).toEqual(before);

  await serve(folder);
  write(folder, {
    'plugins/needy.ts': pluginSource('needy', '', { manifest: { dependsOn: ['absent'] } }),
    'applejack.yaml': 'server:\n  requiredPlugins: [whitelist]\nplugins:\n  gone: {}\n',
  });
  const { status, output } = await applejack('check', folder);
  expect(status).toBe(1);
  for (const cause of [
    /needy depends on absent/,
    /applejack.yaml:2: .*whitelist is not installed/,
    /Warning: applejack.yaml:4: plugins.gone/,
  ])
    expect(output).toMatch(cause);
});
