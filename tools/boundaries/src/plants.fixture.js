import { entry, gameModule, plain, plugin } from './sandbox.fixture.js';

/** Violations to add to the lawful workspace. Each has its own file, so that one run tries all. */
export const plants = [];

function plant(rule, what, file, files) {
  plants.push({ rule, what, file, files });
}

function plantLines(rule, folder, lines) {
  for (const line of lines) {
    const file = `${folder}/plant-${plants.length}.ts`;
    plant(rule, `${folder}: ${line}`, file, { [file]: line });
  }
}

const BANK = 'packages/bank/src';

for (const path of [
  '@applejack/accounts/src/internal/secret.ts',
  '../../accounts/src/internal/secret.ts',
]) {
  plantLines('no-internals', BANK, [
    `import { secret } from '${path}';`,
    `import type { Secret } from '${path}';`,
    `export type Secret = import('${path}').Secret;`,
    `await import('${path}');`,
    `export { secret } from '${path}';`,
    `export type { Secret } from '${path}';`,
    `export * from '${path}';`,
  ]);
}
plantLines('no-internals', BANK, [
  `import '../../accounts/src/index.ts';`,
  `import '../../../node_modules/@applejack/accounts/src/internal/secret.ts';`,
]);
plantLines('no-internals', 'packages/bank/test', [`import '../../items/src/internal/secret.ts';`]);
plantLines('no-internals', 'plugins/bribes/src', [`import '../../officials/src/module.ts';`]);

plantLines('no-undeclared', BANK, [
  `import '@applejack/taxes';`,
  `import type { Main } from '@applejack/taxes';`,
  `import '@applejack/testing';`,
]);
plantLines('no-undeclared', 'packages/server/src', [`import 'prettier';`, `import 'vitest';`]);
plantLines('no-undeclared', 'packages/bank/test', [`import '@applejack/taxes';`]);
plant('no-undeclared', 'a test beside the code', `${BANK}/plant.test.ts`, {
  [`${BANK}/plant.test.ts`]: `import 'prettier';`,
});
plantLines('no-undeclared', 'plugins/officials/src', [`import '@applejack/gossip/contract';`]);
plantLines('no-unresolved', BANK, [`import 'not-installed';`]);
plantLines('no-unresolved', 'tools/bench/peers', [`import 'not-installed';`]);
plantLines('no-unresolved', 'tools/bench/src', [`import 'rival';`]);
plantLines('no-undeclared', 'tools/bench/peers', [`import 'prettier';`]);
plantLines('no-tests-in-source', BANK, [`import './bank.fixture.ts';`]);

plantLines('no-higher-tier', BANK, [`import '@applejack/server';`]);
plantLines('no-higher-tier', 'packages/core/src', [`import '@applejack/items';`]);
plantLines('no-higher-tier', 'packages/server/src', [
  `import '@applejack/officials';`,
  `import '@applejack/gossip';`,
  `import '@applejack/web';`,
]);
plantLines('no-higher-tier', 'packages/web/src', [`import '@applejack/server';`]);
plantLines('no-higher-tier', 'plugins/bribes/src', [`import '@applejack/server';`]);
plantLines('no-plugin-in-module', BANK, [`import '@applejack/officials/contract';`]);
plantLines('peer-contract-only', BANK, [`import '@applejack/items';`]);
plantLines('peer-contract-only', 'plugins/gossip/src', [`import '@applejack/officials';`]);
plantLines('client-contract-only', 'packages/web/src', [`import '@applejack/accounts';`]);
plantLines('client-contract-only', 'plugins/bribes/src/client', [`import '@applejack/officials';`]);
plantLines('no-undeclared', 'plugins/bribes/src/client', [`import '@applejack/web';`]);
plantLines('no-higher-tier', 'plugins/bribes/src', [`import '@applejack/protocol';`]);
plantLines('client-code-apart', 'plugins/bribes/src', [`import './client.tsx';`]);
for (const folder of [BANK, 'plugins/bribes/src', 'packages/web/src']) {
  plantLines('host-entry-for-hosts', folder, [`import '@applejack/core/host';`]);
}
plantLines('gateway-sides-apart', 'packages/gateway/src/http', [`import '../socket/line.ts';`]);
plantLines('gateway-sides-apart', 'packages/gateway/src/socket', [
  `import type {} from '../http/routes.ts';`,
]);

/** Each layer imports the next one up, and the lowest imports the highest and the entry. */
function plantLayers(root, layers) {
  for (const [index, layer] of layers.slice(1).entries()) {
    const file = `${root}/${layers[index]}/upward.ts`;
    plant('layer-order', `${root}: ${layers[index]} imports ${layer}`, file, {
      [file]: `import type {} from '../${layer}/target.ts';`,
      [`${root}/${layer}/target.ts`]: 'export {};',
    });
  }
  plantLines('layer-order', `${root}/${layers[0]}`, [
    `export * from '../${layers.at(-1)}/target.ts';`,
  ]);
  plantLines('in-a-layer', root, ['export {};']);
  plantLines('in-a-layer', `${root}/${layers[0]}-extra`, ['export {};']);
}
plantLayers('packages/core/src', [
  'values',
  'api',
  'runtime',
  'state',
  'requests',
  'features',
  'plugins',
  'boot',
]);
plantLines('layer-order', 'packages/core/src/boot', [
  `import '../index.ts';`,
  `import '@applejack/core';`,
]);
const WORLD = 'packages/world/src/internal';
plantLayers(WORLD, ['space', 'tiled', 'movement', 'things', 'actions']);
plantLines('layer-order', `${WORLD}/movement`, [`import type {} from '../simulation.ts';`]);
plant('layer-order', 'a file that is a layer', `${WORLD}/messages.ts`, {
  [`${WORLD}/messages.ts`]: `import './space/grid.ts';`,
});
plantLayers('packages/web/src', ['kit', 'shell']);
plantLines('layer-order', 'packages/web/src/kit', [`import '../features/bank/window.tsx';`]);
plantLines('layer-order', 'packages/web/src/features/ban', [
  `import '../bank/window.tsx';`,
  `await import('../../shell/page.tsx');`,
]);
plantLines('layer-order', 'packages/web/src/windows/map', [`import '../../kit/button.tsx';`]);
plantLines('in-a-layer', 'packages/web/src/features', ['export {};']);

plantLines('no-foreign-table', 'packages/server/src', [
  `export const watched = ['items.rows'];`,
  'read(`items.rows`);',
  `read('core.receipts');`,
  `if (change.table === 'items.stock') read();`,
  `switch (table) { case 'items.stock': }`,
  `read({ table: 'items.stock' });`,
]);
plantLines('no-foreign-table', 'plugins/bribes/src', [
  `core.defineTable({ name: 'items.stock' });`,
]);

plantLines('no-rules-in-storage', 'packages/storage/src', [
  `import { Main } from '@applejack/accounts';`,
  `import type { Port } from '@applejack/accounts'; import { Main } from '@applejack/accounts';`,
  `import type { Main } from '@applejack/items';`,
]);
plant('no-cycle', 'between files', `${BANK}/egg.ts`, {
  [`${BANK}/egg.ts`]: `import './hen.ts';`,
  [`${BANK}/hen.ts`]: `import './egg.ts';`,
});

plant('no-cycle', 'between types', `${BANK}/left.ts`, {
  [`${BANK}/left.ts`]: `import type {} from './right.ts';`,
  [`${BANK}/right.ts`]: `import type {} from './left.ts';`,
});

plantLines('no-io', 'packages/core/src', [`import 'node:path';`]);
plantLines('no-io', BANK, [
  `import 'node:fs';`,
  `await import('fs/promises');`,
  `import 'prettier';`,
  `await fetch('/');`,
  `process.exit();`,
  `console.log(1);`,
  `globalThis.Date.now();`,
]);
plantLines('no-wall-clock', BANK, [
  `Date.now();`,
  `new Date();`,
  `Date();`,
  `const { now } = Date;`,
  `performance.now();`,
  `/* eslint-disable */ Date.now();`,
]);
plantLines('no-wall-clock', 'packages/core/src', [`Date.now();`]);
plantLines('no-unseeded-random', BANK, [
  `Math.random();`,
  `Math['random']();`,
  `const { random } = Math;`,
  `crypto.randomUUID();`,
]);
plantLines('no-raw-timers', BANK, [
  `setTimeout(() => 1);`,
  `setInterval(() => 1);`,
  `const soon = setImmediate;`,
  `AbortSignal.timeout(1);`,
  `declare function setTimeout(run: unknown): void; setTimeout(1);`,
]);
plantLines('no-foreign-code', 'packages/plugin-host/src/load', [
  `await import(process.argv[2]);`,
  `import { createRequire as make } from 'node:module';`,
  `import module from 'node:module'; module.createRequire('/');`,
  `import 'node:vm';`,
  `await import('vm');`,
  `eval('1');`,
  `(0, eval)('1');`,
  `globalThis.eval('1');`,
  `new Function('1');`,
]);
plantLines('unchecked', BANK, [`const = ;`]);

const HIDDEN = `import { defineTable } from '@applejack/core';
  export class Ledger {}
  export const Rows = defineTable({ name: 'rows', row: undefined });`;
for (const [rule, name] of [
  ['no-exported-class', 'Ledger'],
  ['no-exported-table', 'Rows'],
]) {
  const from = `from './internal/hidden.ts';`;
  for (const [file, line] of [
    ['index.ts', `export { ${name} as Renamed } ${from}`],
    ['index.ts', `export type { ${name} } ${from}`],
    ['index.ts', `export * as hidden ${from}`],
    ['index.ts', `import { ${name} } ${from} export const all = Object.freeze({ a: [${name}] });`],
    ['contract.ts', `export * ${from}`],
  ]) {
    const id = `leak${plants.length}`;
    const files = { 'internal/hidden.ts': HIDDEN, [file]: line };
    plant(rule, `${file}: ${line}`, `packages/${id}/src/${file}`, gameModule(id, { files }));
  }
}

function plantPackage(rule, file, build, cases) {
  for (const [what, options] of Object.entries(cases)) {
    const files = build(`planted${plants.length}`, options);
    plant(rule, what, Object.keys(files)[0].replace('package.json', file), files);
  }
}

plantPackage('depends-on', 'src/module.ts', gameModule, {
  'a module only in package.json': { needs: ['items'], dependsOn: [] },
  'a module only in dependsOn': { dependsOn: ['items'] },
  'a module in dependsOn that is only a peer': { dependsOn: ['items'], peers: ['items'] },
  'a module only in dependsOnIds': { body: `get dependsOnIds() { return ['items']; }` },
  'a list that is computed': { list: '...[]' },
});
plantPackage('depends-on', 'src/index.ts', gameModule, {
  'no module class': { files: { 'index.ts': 'export {};' } },
});
plantPackage('depends-on', 'src/module.ts', plugin, {
  "a plugin's module only in package.json": { needs: ['items'], dependsOn: [] },
  "a plugin's module only in dependsOn": { dependsOn: ['items'] },
  'a plugin only in package.json': { needs: ['officials'], dependsOn: [] },
  'a plugin only in the manifest': { manifest: { dependsOn: ['officials'] } },
  'a peer plugin that the manifest leaves out': { peers: ['officials'] },
});

const two = { '.': entry('index'), './contract': entry('contract') };
const wider = { ...two, './secret': entry('internal/secret') };
plantPackage('exports-map', 'package.json', gameModule, {
  'a third entry': { json: { exports: wider } },
  'a third entry when published': { json: { publishConfig: { exports: wider } } },
  'a wildcard': { json: { exports: { ...two, './*': './src/*' } } },
  'no contract': { json: { exports: { '.': entry('index') } } },
  'a contract that leads inside': {
    json: { exports: { ...two, './contract': wider['./secret'] } },
  },
  'no map at all': { json: { exports: undefined } },
});
plantPackage('exports-map', 'package.json', plugin, {
  "a plugin's third entry": { json: { exports: wider } },
});
plantPackage('no-higher-tier', 'package.json', gameModule, {
  'a dependency that no file imports': { needs: ['server'], dependsOn: [] },
});

const host = (id, options) => plain(`packages/${id}`, 'host', options);
plantPackage('exports-map', 'package.json', host, {
  "a host's wildcard": { json: { exports: { '.': entry('index'), './*': './src/*' } } },
});
plantPackage('no-higher-tier', 'package.json', host, {
  'a plugin installed by a host that is not the server': { needs: ['gossip'] },
});
plantPackage('tier-named', 'package.json', host, {
  'no tier': { json: { applejack: undefined } },
  'an unknown tier': { json: { applejack: { tier: 'attic' } } },
});
plantPackage('tier-named', 'package.json', plugin, {
  'a plugin that claims a freer tier': { json: { applejack: { tier: 'app' } } },
});
plant('no-cycle', 'between packages, through a peer', 'packages/egg/package.json', {
  ...gameModule('egg', { peers: ['hen'] }),
  ...gameModule('hen', { needs: ['egg'] }),
});
