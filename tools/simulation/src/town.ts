import { AsyncLocalStorage } from 'node:async_hooks';
import { fileURLToPath } from 'node:url';
import type { SourceDocument } from '@applejack/core';
import type { PluginSource, TownFiles, Work, WorkContext } from '@applejack/core/host';
import { PluginFolder, readDocument, readFolderFiles } from '@applejack/plugin-host';
import { SETTINGS_FILE, SHARED_MODULES } from '@applejack/server';
import { starterTown } from '@applejack/starter-town';
import { z } from 'zod';

const REPOSITORY = fileURLToPath(new URL('../../..', import.meta.url));
const HOST_SECTIONS = ['server', 'storage'];
/** Low enough for the bots to meet it. */
export const MAX_PILES = 2;
const Section = z.record(z.string(), z.unknown()).nullish();

/** The starter town's files, with every plugin in the repository. */
export interface Town {
  readonly files: TownFiles;
  readonly settings: SourceDocument;
  readonly sources: readonly PluginSource[];
  readonly context: WorkContext;
}

/** It shortens the long waits, so that a run sees many of them end. */
export async function readTown(): Promise<Town> {
  const folder = fileURLToPath(starterTown);
  const context = new AsyncLocalStorage<Work | undefined>();
  const plugins = new PluginFolder({ town: REPOSITORY, shared: SHARED_MODULES, context });
  const { changed } = await plugins.scan(60_000);
  const { value } = await readDocument(`${folder}/${SETTINGS_FILE}`, SETTINGS_FILE);
  const sections = z.record(z.string(), Section).parse(value);
  return {
    context,
    files: await readFolderFiles(folder),
    // Each is booted many times, so none may be disposed of.
    sources: changed.map((source) => ({ ...source, dispose: undefined })),
    settings: {
      file: SETTINGS_FILE,
      value: {
        ...Object.fromEntries(
          Object.entries(sections).filter(([name]) => !HOST_SECTIONS.includes(name)),
        ),
        characters: {
          ...sections.characters,
          idleSeconds: 30,
          reconnectSeconds: 2,
          staySeconds: 2,
          maxStaySeconds: 6,
        },
        inventory: { ...sections.inventory, maxPilesPerAccount: MAX_PILES },
        jobs: { ...sections.jobs, paydaySeconds: 10, rejoinSeconds: 1 },
        travel: { routes: { ferry: { place: 'bank', world: 'north', fare: 5 } } },
        plugins: {
          ...sections.plugins,
          billing: { invoiceSeconds: 5, recentSeconds: 60 },
          officials: {
            lockdownCooldownSeconds: 5,
            elections: {
              nominationSeconds: 2,
              votingSeconds: 3,
              termSeconds: 2,
              minPlayedSeconds: 0,
            },
          },
          robbery: { shopCooldownSeconds: 1, robberCooldownSeconds: 1, hotSeconds: 0 },
        },
      },
    },
  };
}
