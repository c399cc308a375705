import { isBuiltin } from 'node:module';
import { relative, sep } from 'node:path';
import type { Plugin } from 'esbuild';
import { fingerprintOf } from '../files/fingerprint.ts';
import { NESTED } from './entries.ts';
import type { SharedModules } from './shared-modules.ts';

/** The browser's API. */
export const UI = '@applejack/ui';

/** What the page supplies, besides the modules' contracts. */
const FROM_PAGE = [
  ...[UI, '@applejack/client', '@applejack/core', 'zod', 'zod/v4'],
  ...['preact', 'preact/hooks', 'preact/jsx-runtime'],
];

/** The files of a plugin that players may read, relative to its folder. */
const FOR_PLAYERS =
  /^((src\/|dist\/)?((client|contract|messages)\.([cm]?[jt]sx?|css)$|(client|shared)\/)|public\/)/;
const IN_LIBRARY = /(^|\/)node_modules\//;

const slashed = (path: string): string => path.replaceAll(sep, '/');

/** Lets a browser's bundle have only what is meant for players, and notes each such file as it is read. */
export function keepServerOut(
  town: string,
  pluginFolders: readonly string[],
  shared: SharedModules,
  fingerprints: Map<string, string>,
): Plugin {
  return {
    name: 'client-imports',
    setup(build): void {
      build.onResolve({ filter: /^[^./]/ }, ({ path, pluginData }) => {
        if (pluginData === NESTED) return undefined;
        const isShared = Object.hasOwn(shared, path);
        if (FROM_PAGE.includes(path) || (isShared && path.endsWith('/contract')))
          return { path, external: true };
        // A bare name such as "events" may be a package for browsers.
        if (!isShared && !(path.startsWith('node:') && isBuiltin(path))) return undefined;
        const contract = `${path}/contract`;
        const instead = Object.hasOwn(shared, contract) ? `. Import "${contract}"` : '';
        return { errors: [{ text: `Client code cannot import "${path}"${instead}` }] };
      });

      build.onLoad({ filter: /./, namespace: 'file' }, async ({ path }) => {
        // An installed plugin lies in node_modules itself, so only the rest of its path counts.
        const folder = pluginFolders.find((each) => path.startsWith(each + sep));
        const name = slashed(relative(folder ?? town, path));
        if (IN_LIBRARY.test(name)) return undefined;
        if (folder !== undefined && FOR_PLAYERS.test(name)) {
          fingerprints.set(path, await fingerprintOf(path));
          return undefined;
        }
        const text =
          `Client code cannot import ${name}, since every player could then read it. ` +
          "It may import the plugin's contract.ts, messages.ts, and what is in its client/ and shared/ folders";
        return { errors: [{ text }] };
      });
    },
  };
}
