import { gameModule, plain, plugin } from './sandbox.fixture.js';

const FOREIGN = `import 'node:vm';
  export const load = (path: string): unknown => [import(path), eval(path), new Function(path)];`;

/** A workspace that breaks no rule, and uses every allowance that the rules make. */
export const lawful = [
  gameModule('accounts', { index: 'export interface Port { readonly name: string }' }),
  gameModule('items', {
    index: `import { Refusal } from '@applejack/core';\nexport class Heavy extends Refusal {}`,
    files: {
      'tables.ts': `import { defineTable, defineView } from '@applejack/core';
        defineTable({ name: 'items.rows' });
        defineTable({ name: 'items.stock' });
        defineView({ name: 'items.stock' });`,
      'own.ts': `export const table = 'items.rows';`,
    },
  }),
  gameModule('bank', {
    needs: ['accounts'],
    peers: ['items'],
    dev: ['server'],
    files: {
      'observer.ts': `import '@applejack/items/contract';`,
      'calendar.ts': `export const day: Date = new Date(Date.UTC(2000, Math.floor(1.5)));
        export const isDay = (process: unknown): boolean => process instanceof Date;
        export const load = (): unknown => import('./contract.ts');`,
      'bank.fixture.ts': `import '@applejack/testing';\nimport '@applejack/core/host';`,
      'bank.test.ts': `import 'vitest';\nimport 'node:fs';\nimport '@applejack/server';
        import '@applejack/testing';\nimport './bank.fixture.ts';\nsetTimeout(Math.random, 'items.rows');`,
    },
  }),
  Object.fromEntries(
    Object.entries(
      gameModule('world', {
        files: {
          'internal/deps.ts': 'export {};',
          'internal/space/grid.ts': `import '../deps.ts';\nimport '../../contract.ts';`,
          'internal/things/things.ts': `import '../space/grid.ts';`,
          'internal/simulation.ts': `import './things/things.ts';`,
        },
      }),
    ).filter(([file]) => !file.endsWith('secret.ts')),
  ),
  gameModule('taxes', {
    needs: ['accounts'],
    dependsOn: [],
    body: `override get dependsOnIds(): string[] { return ['accounts']; }`,
  }),
  plugin('officials', { needs: ['accounts'] }),
  plugin('bribes', {
    needs: ['officials'],
    dependsOn: [],
    manifest: { dependsOn: ['officials'] },
    dev: ['protocol'],
    files: {
      'use.ts': `import '@applejack/officials';`,
      'client.tsx': `import '@applejack/protocol';\nimport '@applejack/officials/contract';`,
    },
  }),
  plugin('gossip', {
    peers: ['officials'],
    manifest: { optionalDependsOn: ['officials'] },
    files: { 'use.ts': `import '@applejack/officials/contract';` },
  }),
  plain('packages/protocol', 'client'),
  plain('packages/web', 'client', {
    dev: ['accounts', 'core', 'protocol'],
    files: {
      'kit/button.tsx': `import '@applejack/accounts/contract';\nimport '@applejack/protocol';`,
      'windows/map/client.ts': `import '@applejack/protocol';`,
      'kit/button.test.ts': `import '../shell/page.tsx';`,
      'features/bank/window.tsx': `import '../../kit/button.tsx';\nexport const view = 'items.stock';`,
      'features/bank/deep/index.ts': `import '../window.tsx';`,
      'shell/page.tsx': `import '../kit/button.tsx';\nimport '../features/bank/deep/index.ts';`,
      'page.fixture.ts': `import './shell/page.tsx';`,
    },
  }),
  plain('packages/testing', 'host'),
  plain('packages/server', 'host', {
    needs: ['core', 'protocol', 'gossip'],
    files: {
      'host.ts': `import '@applejack/core/host';\nimport '@applejack/protocol';\nimport 'node:fs';
        export const now = Date.now();`,
    },
  }),
  plain('packages/storage', 'host', {
    needs: ['accounts', 'core', 'items'],
    files: { 'port.ts': `import type { Port } from '@applejack/accounts';\nexport type P = Port;` },
  }),
  plain('packages/gateway', 'host', {
    files: {
      'http/routes.ts': `import '../index.ts';`,
      'socket/line.ts': `import '../index.ts';`,
      'socket/route.ts': `import './line.ts';`,
    },
  }),
  plain('packages/plugin-host', 'host', { files: { 'load/evaluate.ts': FOREIGN } }),
  plain('tools/bench', 'app', {
    needs: ['officials'],
    files: {
      'load.ts': `import '@applejack/officials';\n${FOREIGN}`,
      'audit.ts': `export const table = 'items.rows';`,
    },
  }),
  {
    'tools/bench/peers/package.json': '{ "name": "peers", "dependencies": { "rival": "1.0.0" } }',
    'tools/bench/peers/trial.js': `import 'rival';`,
  },
];
