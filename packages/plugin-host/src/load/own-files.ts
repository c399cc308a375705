import { readFile } from 'node:fs/promises';
import { dirname, extname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { transform, type Loader, type Plugin } from 'esbuild';
import { fingerprintOf } from '../files/fingerprint.ts';

const LOADERS: Readonly<Record<string, Loader>> = {
  '.ts': 'ts',
  '.mts': 'ts',
  '.cts': 'ts',
  '.js': 'js',
  '.mjs': 'js',
  '.cjs': 'js',
};

/** Notes each file as it is read, and lets each script know where it lies, as if it were not bundled. */
export function trackFiles(fingerprints: Map<string, string>): Plugin {
  return {
    name: 'files',
    setup(build): void {
      build.onLoad({ filter: /./, namespace: 'file' }, async ({ path }) => {
        if (!/[\\/]node_modules[\\/]/.test(path)) fingerprints.set(path, await fingerprintOf(path));
        const loader = LOADERS[extname(path).toLowerCase()];
        if (!loader) return undefined;

        const contents = await readFile(path, 'utf8');
        if (!/import\.meta|__dirname|__filename/.test(contents)) return { contents, loader };
        const [folder, file] = [JSON.stringify(dirname(path)), JSON.stringify(path)];
        const meta = JSON.stringify({
          url: pathToFileURL(path).href,
          dirname: dirname(path),
          filename: path,
        });
        const define = { 'import.meta': meta, __dirname: folder, __filename: file };
        return transform(contents, { loader, define, sourcefile: path, sourcemap: 'inline' }).then(
          ({ code }) => ({ contents: code, loader: 'js' }),
          // The build meets the same error, and reports it with its place.
          () => ({ contents, loader }),
        );
      });
    },
  };
}
