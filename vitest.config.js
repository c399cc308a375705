import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const FILES = '{packages,plugins,tools}/*/{src,test}/**/*';
const [ALL, MOCKED] = [`${FILES}.test.{ts,js}`, `${FILES}.mocked.test.ts`];

export default defineConfig({
  resolve: {
    // Core's tests use the test kit, which depends on core, so core's package.json cannot list it.
    alias: {
      '@applejack/testing': fileURLToPath(
        new URL('packages/testing/src/index.ts', import.meta.url),
      ),
    },
  },
  ssr: { resolve: { conditions: ['@applejack/source', 'node'] } },
  test: {
    // To load the packages takes longer than most files' tests do, so only files that mock a module get their own.
    projects: [
      {
        extends: true,
        test: { name: 'shared', include: [ALL], exclude: [MOCKED], isolate: false },
      },
      { extends: true, test: { name: 'mocked', include: [MOCKED] } },
    ],
    tags: [
      {
        name: 'long',
        description: "Browsers, kills, PostgreSQL and the manual's scripts: `npm run test:long`",
      },
    ],
    restoreMocks: true,
    unstubEnvs: true,
    unstubGlobals: true,
    maxWorkers: '100%',
    execArgv: ['--expose-gc'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
