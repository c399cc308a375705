import { defineConfig } from 'vitest/config';

// These need Luanti's server and client, Xvfb, xdotool and Chromium, so the other runs leave them out.
export default defineConfig({
  ssr: { resolve: { conditions: ['@applejack/source', 'node'] } },
  test: {
    include: ['packages/cli/luanti/*.test.ts'],
    tags: [{ name: 'long' }],
    fileParallelism: false,
    testTimeout: 120_000,
    hookTimeout: 60_000,
  },
});
