import { renameSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import * as zod from 'zod';
import { giving, townWith } from './town.fixture.ts';

test('files, folders, packages and links are found, and what is no plugin is passed over', async () => {
  const { folder, scan } = townWith({
    'plugins/a.ts': `\ufeff${giving('1 as number')}`.replaceAll('\n', '\r\n'),
    'plugins/b.js':
      "const { Plugin } = require('@applejack/core'); module.exports = class extends Plugin { static value = 2; };",
    'plugins/c.mjs': giving('three', 'const three = await Promise.resolve(3);'),
    'plugins/d/index.js': giving(4),
    'plugins/e/src/index.ts': giving(5),
    'plugins/f/package.json': JSON.stringify({
      name: '@x/f',
      exports: { '.': { import: './out/f.js' } },
    }),
    'plugins/f/out/f.js': giving(6),
    'plugins/g/package.json': JSON.stringify({ main: 'g.cjs' }),
    'plugins/g/g.cjs':
      "exports.G = class extends require('@applejack/core').Plugin { static value = 7; };",
    'elsewhere/index.ts': giving(8),
    ...Object.fromEntries(
      [
        '_off.ts',
        '.hidden.ts',
        'a.test.ts',
        'a.d.ts',
        'a.ts~',
        'README.md',
        'node_modules/x/index.js',
      ].map((name) => [`plugins/${name}`, '!']),
    ),
  });
  symlinkSync(join(folder, 'elsewhere'), join(folder, 'plugins/h'), 'junction');
  expect(await scan()).toEqual({ 'a.ts': 1, 'b.js': 2, 'c.mjs': 3, d: 4, e: 5, f: 6, g: 7, h: 8 });
  expect(await scan()).toEqual({});
});

test("a plugin gets the host's core and zod, Node's modules, and its own files' places", async () => {
  const { scan } = townWith({
    'plugins/a/node_modules/zod/index.js': 'export const z = 0;',
    'plugins/a/lib/read.ts':
      "import { readFileSync } from 'node:fs';\nexport const text: string = readFileSync(new URL('word.txt', import.meta.url), 'utf8');",
    'plugins/a/lib/word.txt': 'hello',
    'plugins/a/index.ts': giving(
      '[z, text, this.name]',
      "import { z } from 'zod'; import { text } from './lib/read.js';",
    ),
  });
  expect((await scan()).a).toEqual([zod.z, 'hello', 'Made']);
});

test("a change to a shared file, or to another plugin's contract, reloads those that import it", async () => {
  const { write, scan } = townWith({
    'plugins/shared.ts': 'export const n = 1;',
    'plugins/bank/index.ts': giving(0),
    'plugins/bank/contract.ts': 'export const m = 10;',
    'plugins/a.ts': giving(
      'n + m',
      "import { n } from './shared.ts'; import { m } from 'bank/contract';",
    ),
  });
  expect(await scan()).toEqual({ 'a.ts': 11, bank: 0 });
  write({ 'plugins/shared.ts': 'export const n = 2;' });
  expect(await scan()).toEqual({ 'a.ts': 12 });
  write({ 'plugins/bank/contract.ts': 'export const m = 20;' });
  expect(await scan()).toEqual({ 'a.ts': 22 });
});

test('a plugin whose import is missing is reported once, and loads when the file arrives', async () => {
  const { write, scan } = townWith({
    'plugins/a/index.ts': giving('n', "import { n } from './n.ts';"),
    'plugins/b/notes.txt': '',
  });
  expect(await scan()).toEqual({
    a: expect.stringMatching(/plugins\/a\/index.ts:1: Could not resolve/),
    b: expect.stringMatching(/plugins\/b: it has no entry/),
  });
  expect(await scan()).toEqual({});
  write({ 'plugins/a/n.ts': 'export const n = 1;' });
  expect(await scan()).toEqual({ a: 1 });
});

test("a plugin that imports an absent plugin's contract is told how to do without it", async () => {
  const { write, scan } = townWith({
    'plugins/a.ts': giving('m', "import { m } from 'bank/contract';"),
  });
  expect(await scan()).toEqual({
    'a.ts': expect.stringMatching(/a.ts:1: .*Install the plugin bank.*a copy of its contract/),
  });
  write({
    'plugins/node_modules/bank/contract.js': 'export const m = 3;',
    'plugins/a.ts': giving('m + 1', "import { m } from 'bank/contract';"),
  });
  expect(await scan()).toEqual({ 'a.ts': 4 });
});

test('an error names the file and line that it came from', async () => {
  const { scan } = townWith({
    'plugins/ä b/index.ts': giving('fail()', "import { fail } from './fail.ts';"),
    'plugins/ä b/fail.ts':
      'type T = 1;\n\nexport function fail(): T {\n  throw new Error(String(import.meta.url.length > 0));\n}',
    'plugins/c/index.ts': giving(1),
    'plugins/c/content/items.yaml': 'a: 1\n b: 2\n',
  });
  expect(await scan()).toEqual({
    'ä b': 'It threw when imported. plugins/ä b/fail.ts:4: true',
    c: expect.stringMatching(/^plugins\/c\/content\/items.yaml:1/),
  });
});

test('a rename is one removal and one arrival, told together', async () => {
  const { folder, scan } = townWith({ 'plugins/a.ts': giving(1) });
  await scan();
  renameSync(join(folder, 'plugins/a.ts'), join(folder, 'plugins/b.ts'));
  expect(await scan()).toEqual({ 'plugins/a.ts': 'removed', 'b.ts': 1 });
});

test("a reloaded plugin's earlier versions are freed", async () => {
  const { write, plugins } = townWith({});
  const versions = [];
  let running;
  for (let count = 1; count <= 8; count++) {
    write({ 'plugins/a.ts': giving('1'.repeat(count), 'setInterval(() => Made, 1_000_000);') });
    const { changed } = await plugins.scan(5_000);
    running?.dispose();
    [running] = changed;
    versions.push(new WeakRef(running.plugins[0]));
  }
  await new Promise(setImmediate);
  globalThis.gc();
  expect(versions.slice(0, 4).map((version) => version.deref())).toEqual(Array(4).fill(undefined));
  expect(versions.at(-1).deref()).toBe(running.plugins[0]);
  running.dispose();
});
