import { defaultClientConditions, defineConfig } from 'vite';

export default defineConfig({
  base: './',
  logLevel: 'warn',
  resolve: { conditions: ['@applejack/source', ...defaultClientConditions] },
  build: { outDir: 'dist/page', assetsInlineLimit: 0 },
});
