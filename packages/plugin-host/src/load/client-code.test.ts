import { rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { giving, townWith } from '../town.fixture.ts';

const client = (top = '', value = '1') =>
  `import { defineClient } from '@applejack/ui';\n${top}\nexport default defineClient(${value});`;

/** Scans, and gives what the plugin `a` would send to browsers. */
async function sent(plugins, bundled = []) {
  const { changed, warnings } = await plugins.scan(5_000, bundled);
  const [{ assets = [], failure, version }] = changed;
  const of = (wanted) => assets.find(({ kind }) => kind === wanted);
  const text = (kind) => of(kind) && Buffer.from(of(kind).bytes).toString();
  const url = of('script')?.url;
  return { failure, warnings, version, url, script: text('script'), style: text('style') };
}

test('client code is bundled apart, and follows the saves of each of its files', async () => {
  const { folder, write, plugins } = townWith({
    'plugins/a/src/index.ts': giving(
      "'server-secret' + word",
      "import { word } from './contract.ts';",
    ),
    'plugins/a/src/contract.ts': "export const word = 'both';",
  });
  expect((await sent(plugins)).script).toBeUndefined();

  write({
    'plugins/a/src/client.tsx': client(
      "import { word } from './contract.ts'; import { part } from './client/part.ts'; import pad from 'pad';",
      '[word, part, pad, <b />, __dirname, process.env.HOME]',
    ),
    'plugins/a/src/client/part.ts': "export const part = 'first'; // a remark",
    'plugins/a/node_modules/pad/index.js': "export default 'library';",
  });
  const first = await sent(plugins);
  expect(first.script).toMatch(/both.*first.*library/s);
  expect(first.script).toContain('require("preact/jsx-runtime")');
  for (const secret of ['server-secret', 'remark', folder])
    expect(first.script).not.toContain(secret);

  write({ 'plugins/a/src/client/part.ts': "export const part = 'second';" });
  const second = await sent(plugins);
  expect(second.script).toContain('second');
  expect(second.url).not.toBe(first.url);
  expect(second.version).not.toBe(first.version);

  write({ 'plugins/a/src/client.css': '.a { color: red }' });
  expect((await sent(plugins)).style).toContain('.a{color:red}');
  rmSync(join(folder, 'plugins/a/src/client.tsx'));
  expect((await sent(plugins)).script).toBeUndefined();
});

test.each([
  ["import './index.ts';", /client\.ts:2.*cannot import index\.ts/],
  ["import './contract.ts';", /contract\.ts:1.*cannot import keys\.json/],
  ["import './shared/link.json';", /cannot import keys\.json/],
  ["import '../_keys.ts';", /cannot import plugins\/_keys\.ts/],
  ["import 'node:fs';", /cannot import "node:fs"/],
  ["import '@applejack/core/host';", /cannot import "@applejack\/core\/host"/],
  ['const = 1;', /plugins\/a\/client\.ts:2/],
])('%s in client code fails the plugin, and sends nothing', async (line, why) => {
  const { folder, plugins } = townWith({
    'plugins/a/index.ts': giving(1),
    'plugins/a/contract.ts': "import './keys.json';",
    'plugins/a/keys.json': '{}',
    'plugins/a/shared/README.md': '',
    'plugins/_keys.ts': '',
    'plugins/a/client.ts': client(line),
  });
  symlinkSync(join(folder, 'plugins/a/keys.json'), join(folder, 'plugins/a/shared/link.json'));
  expect(await sent(plugins)).toMatchObject({
    failure: expect.stringMatching(why),
    url: undefined,
  });
});

test("a client.ts that is the server's client of some service is never sent", async () => {
  const { write, plugins } = townWith({
    'plugins/a/index.ts': giving('token', "import { token } from './client.ts';"),
    'plugins/a/client.ts': "export const token = 'secret';",
  });
  expect(await sent(plugins)).toMatchObject({ failure: undefined, url: undefined, warnings: [] });
  write({ 'plugins/a/index.ts': giving(1) });
  expect(await sent(plugins)).toMatchObject({
    url: undefined,
    warnings: [{ file: 'plugins/a/client.ts' }],
  });
});

test('a plugin that is installed under node_modules is held to the same rule', async () => {
  const { folder, plugins } = townWith({
    'node_modules/a/src/index.ts': giving(1),
    'node_modules/a/src/client.ts': client("import './index.ts';"),
  });
  const path = join(folder, 'node_modules/a');
  const place = { name: 'bundled/a', stem: 'a', path, isFolder: true, isBundled: true };
  expect((await sent(plugins, [place])).failure).toContain('cannot import src/index.ts');
});
