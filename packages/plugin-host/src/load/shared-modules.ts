import { isBuiltin } from 'node:module';
import type { Plugin } from 'esbuild';
import { NESTED } from './entries.ts';

/** The host's own copies of the packages that plugins import, by specifier. */
export type SharedModules = Readonly<Record<string, object>>;

/** The function through which a bundle gets an export of a shared module. */
export const SHARED = '__applejackShared';

/** Each export is named, so that importing one that does not exist is a compile error with a line. */
function standInFor(specifier: string, exported: object): string {
  const lines = Object.keys(exported).map((name, index) => {
    const [from, key] = [JSON.stringify(specifier), JSON.stringify(name)];
    return `const _${index} = /* @__PURE__ */ ${SHARED}(${from}, ${key}); export { _${index} as ${key} };`;
  });
  return lines.join('\n');
}

/** Points a bundle's imports of shared and built-in modules at the host's, leaving no import statement. */
export function shareModules(shared: SharedModules): Plugin {
  return {
    name: 'shared',
    setup(build): void {
      build.onResolve({ filter: /^[^./]/ }, ({ path, kind, pluginData }) => {
        if (pluginData === NESTED) return undefined;
        if (Object.hasOwn(shared, path)) return { path, namespace: 'applejack' };
        if (path.startsWith('node:') && !isBuiltin(path) && kind === 'import-statement')
          return { errors: [{ text: `Node ${process.versions.node} has no module "${path}"` }] };
        if (!isBuiltin(path)) return undefined;
        return kind === 'require-call' ? { path, external: true } : { path, namespace: 'node' };
      });
      build.onLoad({ filter: /./, namespace: 'applejack' }, ({ path }) => ({
        contents: standInFor(path, shared[path] ?? {}),
      }));
      build.onLoad({ filter: /./, namespace: 'node' }, ({ path }) => ({
        contents: `module.exports = require(${JSON.stringify(path)});`,
      }));
    },
  };
}
