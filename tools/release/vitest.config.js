import { defineConfig } from 'vitest/config';

// These install from the registry and compile SQLite, which takes minutes, so `npm test` leaves them out.
export default defineConfig({
  test: {
    include: ['tools/release/installs/*.test.js'],
    testTimeout: 1_500_000,
    hookTimeout: 300_000,
  },
});
