import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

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
    include: ['{packages,plugins,tools}/*/{src,test}/**/*.test.{ts,js}'],
    tags: [
      {
        name: 'long',
        description: "Browsers, kills, PostgreSQL and the manual's scripts: `npm run test:long`",
      },
    ],
    maxWorkers: '100%',
    execArgv: ['--expose-gc'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
