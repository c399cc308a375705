import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { giving, townWith } from '../town.fixture.ts';

const zod3 = (folder) => ({
  [`${folder}/node_modules/zod/index.js`]: "exports.z = 'zod 3';",
  [`${folder}/node_modules/zod/v3.js`]: "exports.z = 'v3 of zod 3';",
  [`${folder}/node_modules/zod/v4.js`]: "exports.z = 'v4 of zod 3';",
});
const library = (folder, manifest, specifier = 'zod') => ({
  [`${folder}/package.json`]: JSON.stringify(manifest),
  [`${folder}/index.js`]: `export { z } from '${specifier}';`,
});
const PLUGIN = giving('[z, theirs]', "import { z } from 'zod'; import { z as theirs } from 'lib';");
const LIB = 'plugins/a/node_modules/lib';

test.each([
  ['nested', { dependencies: { zod: '^3' } }, LIB, 'zod', 'zod 3'],
  ['hoisted', { dependencies: { zod: '^3' } }, 'plugins/a', 'zod', 'zod 3'],
  ['undeclared', {}, LIB, 'zod', 'zod 3'],
  ['as zod/v3', { dependencies: { zod: '^3.25' } }, LIB, 'zod/v3', 'v3 of zod 3'],
  ['as zod/v4', { dependencies: { zod: '^3.25' } }, LIB, 'zod/v4', 'v4 of zod 3'],
  ['as its only peer', { peerDependencies: { zod: '^3' } }, 'plugins/a', 'zod', 'zod 3'],
])('a library keeps its zod 3, %s', async (_how, manifest, holder, specifier, expected) => {
  const { scan } = townWith({
    'plugins/a/index.ts': PLUGIN,
    ...library(LIB, manifest, specifier),
    ...zod3(holder),
  });
  expect((await scan()).a).toEqual([z, expected]);
});

test("a library gets the host's zod if it takes that as a peer, or has no other", async () => {
  const { scan } = townWith({
    'plugins/a/index.ts': PLUGIN,
    ...library(LIB, { peerDependencies: { zod: '^3 || ^4' } }),
    ...zod3('plugins/a'),
    'plugins/b/index.ts': PLUGIN,
    ...library('plugins/b/node_modules/lib', { dependencies: { zod: '^4' } }),
  });
  expect(await scan()).toEqual({ a: [z, z], b: [z, z] });
});

test("zod's other entries need no install", async () => {
  const { scan } = townWith({
    'plugins/a/index.ts': giving('z.string()._def.typeName', "import { z } from 'lib';"),
    ...library(LIB, { peerDependencies: { zod: '^3.25 || ^4' } }, 'zod/v3'),
  });
  expect(await scan()).toEqual({ a: 'ZodString' });
});

test("a plugin that is linked from node_modules keeps the host's zod", async () => {
  const { folder, scan } = townWith({
    'plugins/README.md': '',
    'node_modules/a/index.js': giving('z', "import { z } from 'zod';"),
    ...zod3('.'),
  });
  symlinkSync(join(folder, 'node_modules/a'), join(folder, 'plugins/a'), 'junction');
  expect(await scan()).toEqual({ a: z });
});
