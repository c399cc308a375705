import { isUtf8 } from 'node:buffer';
import { readFile } from 'node:fs/promises';
import { basename, dirname, extname, relative, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { transform, type Loader, type Plugin } from 'esbuild';
import { fingerprintOf } from '../files/fingerprint.ts';
import { NOT_UTF8 } from '../files/text.ts';

const LOADERS: Readonly<Record<string, Loader>> = {
  '.ts': 'ts',
  '.mts': 'ts',
  '.cts': 'ts',
  '.tsx': 'tsx',
  '.js': 'js',
  '.mjs': 'js',
  '.cjs': 'js',
  '.jsx': 'jsx',
};
const DATA = ['.json', '.txt'];

/** Notes each file as it is read, and lets each script know where it lies, as if it were not bundled. */
export function trackFiles(town: string, fingerprints: Map<string, string>): Plugin {
  return {
    name: 'files',
    setup(build): void {
      build.onLoad({ filter: /./, namespace: 'file' }, async ({ path }) => {
        const isOwn = !/[\\/]node_modules[\\/]/.test(path);
        if (isOwn) fingerprints.set(path, await fingerprintOf(path));
        const extension = extname(path).toLowerCase();
        const loader = LOADERS[extension];
        if (!loader && !(isOwn && DATA.includes(extension))) return undefined;

        const bytes = await readFile(path);
        if (isOwn && !isUtf8(bytes))
          return { errors: [{ text: `${relative(town, path).replaceAll(sep, '/')} ${NOT_UTF8}` }] };
        if (!loader) return undefined;
        const contents = bytes.toString();
        if (!/import\.meta|__dirname|__filename/.test(contents)) return { contents, loader };
        const [folder, file] = [JSON.stringify(dirname(path)), JSON.stringify(path)];
        const meta = JSON.stringify({
          url: pathToFileURL(path).href,
          dirname: dirname(path),
          filename: path,
        });
        const define = { 'import.meta': meta, __dirname: folder, __filename: file };
        // The build reads the name in this map as a URL, relative to the file.
        const sourcefile = encodeURIComponent(basename(path));
        return transform(contents, { loader, define, sourcefile, sourcemap: 'inline' }).then(
          ({ code }) => ({ contents: code, loader: 'js' }),
          // The build meets the same error, and reports it with its place.
          () => ({ contents, loader }),
        );
      });
    },
  };
}
