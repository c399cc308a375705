import { createHash, randomBytes } from 'node:crypto';
import { performance } from 'node:perf_hooks';
import { BadInput } from '@applejack/core';
import {
  bootKernel,
  formatProblem,
  inspectSource,
  type Host,
  type HostClock,
  type Kernel,
  type SuppliedPort,
} from '@applejack/core/host';
import { isRejected, nearMissesInTown } from '@applejack/plugin-host';
import { builtInLanguages, readBuiltInAssets } from '../built-in-files.ts';
import { bundledPlace } from '../bundled-plugins.ts';
import { saveBeforeMigration } from '../data/before-migration.ts';
import { MODULES, RESERVED_IDS } from '../modules.ts';
import { chooseModules } from './choose-modules.ts';
import { pictureProblems } from './look-pictures.ts';
import { recoveryFilesOf } from './recovery-files.ts';
import type { Town } from './town.ts';

const REAL_CLOCK: HostClock = {
  monotonicMs: () => performance.now(),
  idleMs: () => performance.eventLoopUtilization().idle,
  realMs: Date.now,
  setTimer(delayMs, run) {
    const timer = setTimeout(run, Math.ceil(delayMs));
    return () => {
      clearTimeout(timer);
    };
  },
  defer: setImmediate,
};

/**
 * Boots the first-party modules and the town's plugins. The kernel is not yet open. Without
 * `serving` it is a trial, which writes nothing to the town's folder.
 */
export async function bootTown(
  town: Town,
  outside: Pick<Host, 'storage' | 'log' | 'onStorageFailure'>,
  serving?: { readonly ports: readonly SuppliedPort[] },
): Promise<Kernel> {
  const { server, settings, files, context } = town;
  const stageDeadlineMs = server.pluginDeadlineSeconds * 1000;
  if (serving) town.plugins.recovery.use(recoveryFilesOf(town, outside.log));
  const { changed: sources, warnings } = await town.plugins.scan(
    stageDeadlineMs,
    server.bundledPlugins.map(bundledPlace),
  );
  const { warnings: clashes, ...modules } = chooseModules(MODULES, server.disabledModules, (id) =>
    sources.some((source) =>
      inspectSource(source, new Set(RESERVED_IDS)).some((each) => each.id === id),
    ),
  );
  const nearMisses = await nearMissesInTown(town.folder);
  for (const message of [
    ...[...nearMisses, ...files.warnings, ...warnings].map(formatProblem),
    ...clashes,
  ])
    outside.log({ level: 'warn', module: 'host', message });

  try {
    const problems = pictureProblems(town.settingsDocument, server, files.assets);
    if (problems.length) throw new BadInput(problems);
    return await bootKernel({
      host: {
        ...outside,
        context,
        saveBeforeMigration:
          serving && ((tables): Promise<void> => saveBeforeMigration(town, outside.log, tables)),
        isRejected,
        clock: REAL_CLOCK,
        entropy: () => randomBytes(4).readInt32LE(),
        digest: (text) => createHash('sha256').update(text).digest('base64url'),
      },
      ...modules,
      settings,
      content: files.content,
      catalogues: files.catalogues,
      assets: files.assets,
      builtInAssets: await readBuiltInAssets(),
      builtInLanguages,
      ports: serving?.ports,
      plugins: {
        sources,
        stageDeadlineMs,
        disabledIds: server.disabledPlugins,
        requiredIds: server.requiredPlugins,
        reservedIds: RESERVED_IDS,
      },
    });
  } catch (error) {
    for (const source of sources) source.dispose?.();
    throw error;
  }
}
