import { readFileSync } from 'node:fs';
import { defineConfig } from 'tsup';

// tsup runs in each package's folder and finds this file by looking upwards.
const { exports = {}, imports = {}, bin = {} } = JSON.parse(readFileSync('package.json', 'utf8'));
const built = [...Object.values({ ...exports, ...imports }), ...Object.values(bin)].map(
  (target) => target.default ?? target,
);

export default defineConfig({
  entry: built.map((path) => path.replace('./dist/', 'src/').replace(/\.js$/, '.ts')),
  format: 'esm',
  target: 'es2023',
  removeNodeProtocol: false,
  sourcemap: true,
  clean: true,
  silent: true,
});
