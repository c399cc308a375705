import { join } from 'node:path';
import { BadInput, type Problem } from '@applejack/core';
import type { PluginSource } from '@applejack/core/host';
import type { Place } from '../discovery.ts';
import { fingerprintOf, fingerprintOfAll } from '../files/fingerprint.ts';
import { listFolderFiles, readFolderFiles, type FolderFiles } from '../files/folder-files.ts';
import { bundle, type Surroundings } from './bundle.ts';
import { importPlugins, type ImportOptions } from './import-plugins.ts';

/** One version of a place, and what its files were like when it was read. */
export interface Loaded {
  readonly source: PluginSource;
  readonly warnings: readonly Problem[];
  /** If not, a file that it failed to find may turn up anywhere. */
  readonly didCompile: boolean;
  readonly scripts: ReadonlyMap<string, string>;
  readonly otherFiles: string;
}

const NO_FILES: FolderFiles = { content: [], catalogues: [], warnings: [] };

async function fingerprintOtherFiles({ path, isFolder }: Place): Promise<string> {
  const names = isFolder ? ['package.json', ...(await listFolderFiles(path))] : [];
  return fingerprintOfAll(names.map((name) => join(path, name)));
}

export async function hasBeenSaved(
  place: Place,
  { scripts, otherFiles }: Loaded,
): Promise<boolean> {
  for (const [path, fingerprint] of scripts)
    if ((await fingerprintOf(path)) !== fingerprint) return true;
  return otherFiles !== (await fingerprintOtherFiles(place));
}

/** Reads, compiles and imports a place. Whatever is wrong with it becomes the source's `failure`. */
export async function loadPlugin(
  place: Place,
  options: Surroundings & ImportOptions,
): Promise<Loaded> {
  const scripts = new Map<string, string>();
  const seen = { scripts, otherFiles: await fingerprintOtherFiles(place) };
  const failed = (failure: string, didCompile: boolean): Loaded => ({
    ...seen,
    didCompile,
    warnings: [],
    source: { name: place.name, fallbackId: place.stem, plugins: [], failure },
  });

  const compiled = await bundle(place, options, scripts);
  if ('failure' in compiled) return failed(`It does not compile. ${compiled.failure}`, false);
  try {
    const { warnings, ...files } = place.isFolder
      ? await readFolderFiles(place.path, place.name)
      : NO_FILES;
    const source = { ...(await importPlugins(place, compiled, options)), ...files };
    return { ...seen, didCompile: true, warnings, source };
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    return failed(error.message, true);
  }
}
