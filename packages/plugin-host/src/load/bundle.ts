import { join } from 'node:path';
import { formatProblem, toError } from '@applejack/core/host';
import { build, stop, transform } from 'esbuild';
import { z } from 'zod';
import type { Place } from '../discovery.ts';
import { ENTRY, resolvePlugins } from './entries.ts';
import { trackFiles } from './own-files.ts';
import { shareModules, type SharedModules } from './shared-modules.ts';
import { resolveZod } from './zod-copies.ts';

/** The function that a bundle calls with its entry's exports. */
export const DELIVER = '__applejackDeliver';

export interface Compiled {
  /** The body of an async function. */
  readonly code: string;
  readonly sourceMap: string;
}

export interface Surroundings {
  readonly town: string;
  readonly places: readonly Place[];
  readonly shared: SharedModules;
}

const BuildFailure = z.object({
  errors: z.array(
    z.object({
      text: z.string(),
      location: z.object({ file: z.string(), line: z.int() }).nullable(),
    }),
  ),
});

/** The compiler's first few errors. One that has no file, or is in the made-up `entry`, goes under `name`. */
export function whyBuildFailed(error: unknown, name: string, entry: string): string {
  const problems = BuildFailure.safeParse(error).data?.errors.map(({ text, location }) =>
    formatProblem(
      location && location.file !== entry
        ? { ...location, message: text }
        : { file: name, message: text },
    ),
  );
  return problems?.slice(0, 5).join('; ') ?? `${name}: ${toError(error).message}`;
}

let compilerCheck: Promise<unknown> | undefined;

/** esbuild keeps one child process, and starts another only after `stop`, even if that one has been killed. */
function reviveCompiler(): Promise<unknown> {
  return (compilerCheck ??= transform('')
    .catch(stop)
    .finally(() => (compilerCheck = undefined)));
}

/**
 * Compiles a plugin with all that it imports into one script. An ES module is never freed, but a
 * script is, so a plugin can be reloaded without end. Each file that was read goes into `fingerprints`.
 */
export async function bundle(
  place: Place,
  { town, places, shared }: Surroundings,
  fingerprints: Map<string, string>,
): Promise<Compiled | { readonly failure: string }> {
  try {
    await reviveCompiler();
    const { outputFiles } = await build({
      stdin: {
        contents: `import * as entry from '${ENTRY}'; ${DELIVER}(entry);`,
        sourcefile: ENTRY,
        resolveDir: town,
      },
      absWorkingDir: town,
      outfile: join(town, 'bundle.js'),
      write: false,
      bundle: true,
      format: 'esm',
      platform: 'node',
      target: `node${process.versions.node}`,
      supported: { 'dynamic-import': false },
      keepNames: true,
      sourcemap: 'external',
      sourcesContent: false,
      // A tsconfig.json that happens to lie above the town must not change what its plugins mean.
      tsconfigRaw: {},
      logLevel: 'silent',
      plugins: [
        resolveZod(town, places, shared),
        shareModules(shared),
        resolvePlugins(place, places),
        trackFiles(town, fingerprints),
      ],
    });
    const output = (extension: string): string =>
      outputFiles.find(({ path }) => path.endsWith(extension))?.text ?? '';
    return { code: output('.js'), sourceMap: output('.map') };
  } catch (error) {
    return { failure: whyBuildFailed(error, place.name, ENTRY) };
  }
}
