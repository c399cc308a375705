import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import { stop } from 'esbuild';
import { expect, test } from 'vitest';
import { giving, townWith } from '../town.fixture.ts';

test('an import that cannot be bundled is refused with its line', async () => {
  const { scan } = townWith({
    'plugins/a.ts': giving('x', "import x from 'node:absent';"),
    'plugins/b.ts': giving('x', "import x from 'https://cdn.invalid/x.js';"),
    'plugins/c.ts': giving('x', "const x = await import('node:absent').catch(() => 'optional');"),
    'plugins/d.ts': giving(
      'x',
      "const x = await import('https://cdn.invalid/x.js').catch(() => 'optional');",
    ),
  });
  expect(await scan()).toEqual({
    'a.ts': expect.stringMatching(/plugins\/a.ts:1: Node [\d.]+ has no module "node:absent"$/),
    'b.ts': expect.stringContaining('plugins/b.ts:1: A plugin cannot import the URL'),
    'c.ts': 'optional',
    'd.ts': 'optional',
  });
});

test("a plugin's file that is not UTF-8 is refused by name, and a package's is read as Node would", async () => {
  const { scan } = townWith({
    'plugins/a.ts': Buffer.from(giving('"café"'), 'latin1'),
    'plugins/b.ts': Buffer.from(`\ufeff${giving(1)}`, 'utf16le'),
    'plugins/c/index.ts': giving('x', "import x from 'old';"),
    'plugins/c/node_modules/old/index.js': Buffer.from('module.exports = 3; // ©', 'latin1'),
    'plugins/d/index.ts': giving('x', "import x from './words/names.json';"),
    'plugins/d/words/names.json': Buffer.from('["café"]', 'latin1'),
  });
  expect(await scan()).toEqual({
    'a.ts': expect.stringContaining(' plugins/a.ts is not UTF-8 text'),
    'b.ts': expect.stringContaining(' plugins/b.ts is not UTF-8 text'),
    c: 3,
    d: expect.stringContaining(' plugins/d/words/names.json is not UTF-8 text'),
  });
});

test('an error is traced to a file whose name would mean something else in a URL', async () => {
  const map = btoa(
    JSON.stringify({ version: 3, sources: ['50%.ts'], names: [], mappings: 'AAAA' }),
  );
  const { scan } = townWith({
    'plugins/100% é#/index.ts': giving(1, "import './a %20 #b.tsx';"),
    'plugins/100% é#/a %20 #b.tsx': '\nthrow new Error(typeof import.meta.url);',
    'plugins/built/index.ts': giving(1, "import './out.js';"),
    'plugins/built/out.js': `throw new Error('no');\n//# sourceMappingURL=data:application/json;base64,${map}`,
  });
  expect(await scan()).toEqual({
    '100% é#': 'It threw when imported. plugins/100% é#/a %20 #b.tsx:2: string',
    built: expect.stringMatching(/50%.ts:1: no$/),
  });
});

test("plugins still load after the compiler's process has been killed", async () => {
  const { write, scan } = townWith({ 'plugins/a.ts': giving(1) });
  let compiler;
  const note = ({ process: child }) => (compiler = child);
  await stop();
  subscribe('child_process', note);
  await scan();
  unsubscribe('child_process', note);
  compiler.kill('SIGKILL');
  await once(compiler, 'close');

  write({ 'plugins/a.ts': giving(22), 'plugins/b.ts': giving(3) });
  expect(await scan()).toEqual({ 'a.ts': 22, 'b.ts': 3 });
});
