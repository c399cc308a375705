import { AsyncLocalStorage } from 'node:async_hooks';
import { existsSync, readdirSync, rmSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import * as core from '@applejack/core';
import { expect, test } from 'vitest';
import { folderWith } from '../folder.fixture.ts';
import { PluginFolder } from '../plugin-folder.ts';
import { giving } from '../town.fixture.ts';
import { Quarantine } from './quarantine.ts';
import { RecoveryFiles } from './recovery-files.ts';

const context = new AsyncLocalStorage();

/** One start of a server, up to its first scan. */
async function start(folder, { culprits = [], serves = true } = {}) {
  const plugins = new PluginFolder({
    town: folder,
    shared: { '@applejack/core': core },
    context,
    quarantine: new Quarantine(culprits),
  });
  const warnings = [];
  plugins.recovery.use(new RecoveryFiles(join(folder, 'data'), (text) => warnings.push(text)));
  const scan = async () => (await plugins.scan(5_000)).changed[0];
  const source = await scan();
  if (serves) plugins.recovery.startWriting();
  return { source, scan, warnings };
}

const blaming = ({ name, version }, rest) => ({
  source: name,
  version,
  id: 'the-id',
  isTopLevel: false,
  reason: 'It looped.',
  ...rest,
});

test('the last version that loaded comes back after a restart, with its content and its lines', async () => {
  const { folder, write } = folderWith({
    'plugins/a/index.ts': giving('() => new Error()'),
    'plugins/a/content/items.yaml': 'items: {}',
    'plugins/a/locales/es.yaml': 'a.hi: Hola',
  });
  const { source: good } = await start(folder);
  good.onLoaded();
  expect(await (await start(folder)).source.loadLastGood()).toBeUndefined();
  if (process.platform !== 'win32')
    expect(statSync(join(folder, 'data/last-good/a.json')).mode & 0o777).toBe(0o600);

  write({ 'plugins/a/index.ts': 'const = 1;' });
  const kept = await (await start(folder)).source.loadLastGood();
  expect(kept).toMatchObject({
    version: good.version,
    content: [{ file: 'plugins/a/content/items.yaml', value: { items: {} } }],
    catalogues: [{ locale: 'es', document: { value: { 'a.hi': 'Hola' } } }],
  });
  expect(kept.locate(kept.plugins[0].value())).toBe('plugins/a/index.ts:2');
});

test.each(['runs', 'is down'])(
  'a plugin removed while the server %s is forgotten',
  async (when) => {
    const { folder } = folderWith({ 'plugins/a.ts': giving(1) });
    (await start(folder)).source.onLoaded();
    const { source } = await start(folder);
    const { scan } = await start(folder, { culprits: [blaming(source)] });
    rmSync(join(folder, 'plugins/a.ts'));
    await (when === 'runs' ? scan() : start(folder));
    expect(readdirSync(join(folder, 'data'), { recursive: true })).toEqual(['last-good']);
  },
);

test('nothing is written before the server serves', async () => {
  const { folder } = folderWith({ 'plugins/a.ts': giving(1) });
  const { source } = await start(folder, { serves: false });
  source.onLoaded();
  await start(folder, { serves: false, culprits: [blaming(source)] });
  expect(existsSync(join(folder, 'data'))).toBe(false);
});

test('files that cannot be written or read are only logged', async () => {
  const { folder } = folderWith({
    'plugins/a.ts': giving(1),
    'data/last-good': '',
    'data/quarantine.json': '{',
  });
  const { source, warnings } = await start(folder);
  source.onLoaded();
  expect(warnings.at(0)).toMatch(/quarantine.json cannot be read/);
  expect(warnings.at(-1)).toMatch(/a.ts.json could not be updated/);
});

test.each([
  ['a touch', ({ folder, scan }) => (utimesSync(join(folder, 'plugins/a.ts'), 1, 1), scan())],
  ['its loading', ({ source }) => source.onLoaded()],
  ['an edit', ({ write }) => write({ 'plugins/a.ts': giving(2) })],
])('a quarantine outlasts restarts, until %s', async (_what, lift) => {
  const { folder, write } = folderWith({ 'plugins/a.ts': giving(1) });
  await start(folder, { culprits: [blaming((await start(folder)).source)] });
  const { source, scan } = await start(folder);
  expect(source.quarantined).toEqual({ id: 'the-id', reason: expect.stringMatching(/^It looped/) });
  await lift({ folder, write, source, scan });
  expect((await start(folder)).source.quarantined).toBeUndefined();
});

test('a broken edit does not free a last good version that is quarantined', async () => {
  const { folder, write } = folderWith({ 'plugins/a.ts': giving(1) });
  const { source } = await start(folder);
  source.onLoaded();
  const { scan } = await start(folder, { culprits: [blaming(source)] });
  write({ 'plugins/a.ts': 'const = 1;' });
  expect((await (await scan()).loadLastGood()).quarantined.id).toBe('the-id');
});

test.each([
  ['its top level', [{ isTopLevel: true }]],
  ['two of its plugins', [{ id: 'one' }, { id: 'two' }]],
])('a source is not imported if %s brought the server down', async (_what, faults) => {
  const { folder } = folderWith({ 'plugins/a.ts': giving(1) });
  const { source } = await start(folder);
  const again = await start(folder, { culprits: faults.map((fault) => blaming(source, fault)) });
  expect(again.source).toMatchObject({ plugins: [], quarantined: { id: 'a' } });
  expect(again.source.failure).toBeUndefined();
});
