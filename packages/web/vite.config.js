import { defaultClientConditions, defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';

export default defineConfig({
  base: './',
  logLevel: 'warn',
  // The server sends these .br and .gz files as they are, so the game's thread compresses nothing.
  plugins: [compression({ algorithms: ['brotliCompress', 'gzip'] })],
  resolve: {
    conditions: ['@applejack/source', ...defaultClientConditions],
    // Client code is given all of zod, whose own translations would double its size.
    alias: [{ find: /^\.\.\/locales\/index\.js$/, replacement: '../locales/en.js' }],
  },
  build: {
    outDir: 'dist/page',
    assetsInlineLimit: 0,
    rollupOptions: {
      input: ['index.html', 'admin.html'],
      output: {
        // A shared chunk runs before the page's own code, and zod must be configured before any schema is made.
        manualChunks: (id) =>
          /strict-content-policy|node_modules\/zod\//.test(id) ? 'zod' : undefined,
      },
    },
  },
});
