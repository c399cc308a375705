import { join } from 'node:path';
import { BadInput, type Problem } from '@applejack/core';
import type { Place } from '../discovery.ts';
import { fingerprintOf, fingerprintOfAll } from '../files/fingerprint.ts';
import { listFolderFiles, readFolderFiles, type FolderFiles } from '../files/folder-files.ts';
import type { Build } from './build.ts';
import { bundle, type Surroundings } from './bundle.ts';
import { CLIENT_FILES, bundleClient } from './client-code.ts';

/** One version of a place, and what its files were like when it was read. */
export interface Reading {
  /** Or why there is none. */
  readonly build: Build | string;
  readonly warnings: readonly Problem[];
  /** If not, a file that it failed to find may turn up anywhere. */
  readonly didCompile: boolean;
  readonly scripts: ReadonlyMap<string, string>;
  readonly otherFiles: string;
}

const NO_FILES: FolderFiles = { content: [], catalogues: [], assets: [], warnings: [] };

async function fingerprintOtherFiles({ path, isFolder }: Place): Promise<string> {
  const names = isFolder ? ['package.json', ...CLIENT_FILES, ...(await listFolderFiles(path))] : [];
  return fingerprintOfAll(names.map((name) => join(path, name)));
}

export async function hasBeenSaved(
  place: Place,
  { scripts, otherFiles }: Omit<Reading, 'build'>,
): Promise<boolean> {
  for (const [path, fingerprint] of scripts)
    if ((await fingerprintOf(path)) !== fingerprint) return true;
  return otherFiles !== (await fingerprintOtherFiles(place));
}

/** Reads and compiles a place, and runs none of its code. */
export async function readPlugin(place: Place, surroundings: Surroundings): Promise<Reading> {
  const scripts = new Map<string, string>();
  const seen = { scripts, otherFiles: await fingerprintOtherFiles(place), warnings: [] };
  const compiled = await bundle(place, surroundings, scripts);
  const failed = ({ failure }: { failure: string }): Reading => ({
    ...seen,
    didCompile: false,
    build: `It does not compile. ${failure}`,
  });
  if ('failure' in compiled) return failed(compiled);
  const forBrowser = await bundleClient(place, surroundings, scripts);
  if ('failure' in forBrowser) return failed(forBrowser);
  try {
    const { warnings, ...files } = place.isFolder
      ? await readFolderFiles(place.path, place.name)
      : NO_FILES;
    const build = { ...compiled, ...files, client: forBrowser.client };
    return { ...seen, didCompile: true, warnings: [...forBrowser.warnings, ...warnings], build };
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    return { ...seen, didCompile: true, build: error.message };
  }
}
