import type { OnResolveResult, Plugin, PluginBuild } from 'esbuild';
import type { Place } from '../discovery.ts';

/** Stands for the entry of the plugin that is being compiled. */
export const ENTRY = 'applejack:entry';

/** Marks a lookup that a resolver makes itself, which the resolvers leave to esbuild. */
export const NESTED = Symbol('nested');

/** `subpath` is empty for the plugin's entry, and otherwise such as `/contract`. */
async function resolveIn(
  build: PluginBuild,
  place: Place,
  subpath: string,
): Promise<string | undefined> {
  if (!place.isFolder) return subpath ? undefined : place.path;
  const inFolder = subpath
    ? [`.${subpath}`, `./src${subpath}`]
    : ['./', './src', './plugin', `./${place.stem}`];
  // A bundled plugin runs from its source, as an ejected copy of it would.
  for (const specifier of place.packageName && !place.isBundled
    ? [place.packageName + subpath, ...inFolder]
    : inFolder) {
    const { path, errors } = await build.resolve(specifier, {
      kind: 'import-statement',
      resolveDir: place.path,
      pluginData: NESTED,
    });
    if (!errors.length) return path;
  }
  return undefined;
}

function refuse(text: string): OnResolveResult {
  return { errors: [{ text }] };
}

/** Finds a plugin's entry, and what it imports from other plugins by their package's or folder's name. */
export function resolvePlugins(own: Place, all: readonly Place[]): Plugin {
  return {
    name: 'plugins',
    setup(build): void {
      // esbuild would leave the statement in the bundle, where it cannot run. An import() only rejects.
      build.onResolve({ filter: /^(https?:)?\/\// }, ({ path, kind }) =>
        kind === 'import-statement'
          ? refuse(`A plugin cannot import the URL "${path}". Install the package with npm`)
          : undefined,
      );
      build.onResolve({ filter: /^[^./]/ }, async (request) => {
        const { path: specifier, kind, importer, resolveDir } = request;
        if (request.pluginData === NESTED) return undefined;
        if (specifier === ENTRY) {
          const path = await resolveIn(build, own, '');
          return path
            ? { path }
            : refuse(
                'it has no entry. Add an index.ts, or name one under "exports" in its package.json',
              );
        }

        const [, name = '', subpath = ''] = /^((?:@[^/]+\/)?[^/]+)(\/.*)?$/.exec(specifier) ?? [];
        // A plugin called `discord` must not stand in for the npm package of that name.
        const isContract = subpath === '/contract' && !/[\\/]node_modules[\\/]/.test(importer);
        const other = isContract
          ? all.find(({ packageName, stem }) => name === packageName || name === stem)
          : undefined;
        const path = other && (await resolveIn(build, other, subpath));
        if (path) return { path };
        const isOurs = name.startsWith('@applejack/');
        if (isContract && !isOurs) {
          const options = { kind, importer, resolveDir, pluginData: NESTED };
          if (!(await build.resolve(specifier, options)).errors.length) return undefined;
          return refuse(
            `Could not resolve "${specifier}". Install the plugin ${name}. ` +
              'If it is optional, import a copy of its contract, or depend on its npm package',
          );
        }
        if (!isOurs || isContract) return undefined;
        return refuse(
          `A plugin cannot import "${specifier}". It may import @applejack/core, a module, or a contract`,
        );
      });
    },
  };
}
