import { resolve } from 'node:path';
import { BadInput, type ServiceResolver } from '@applejack/core';
import {
  Audit,
  checkState,
  toError,
  type LogRecord,
  type Storage,
  type StoredRow,
} from '@applejack/core/host';
import { catchStrayFaults } from '@applejack/plugin-host';
import {
  readAllWorlds,
  readWorld,
  sqliteSite,
  type Progress,
  type Site,
  type StoredWorld,
} from '@applejack/storage';
import { auditWorlds } from '@applejack/travel';
import { bootTown } from '../town/boot-town.ts';
import { readTown, type Town } from '../town/town.ts';
import { siteOf, type DataOptions } from './sites.ts';

/** What `verifyTown` found. */
export interface Verdict {
  /** The first hundred. */
  readonly problems: readonly string[];
  readonly entryCount: number;
  readonly rowCount: number;
  /** If the database has several worlds, those that were checked against each other. */
  readonly worlds?: readonly string[];
}

const MAX_PROBLEMS = 100;

/** Checks a town's data, or a backup of it, also while it is served. It changes nothing. */
export async function verifyTown(
  folder: string,
  { file, progress, environment = process.env }: DataOptions & { readonly file?: string } = {},
): Promise<Verdict> {
  const town = await readTown(folder, environment);
  if (file !== undefined) return verifyWorld(sqliteSite(resolve(file)), progress, town);
  const verdict = await verifyWorld(siteOf(town), progress, town);
  if (town.storage.url === undefined) return verdict;
  return readAllWorlds(siteOf(town), async (worlds) => ({
    ...verdict,
    problems: [...verdict.problems, ...(await auditWorlds(worlds))].slice(0, MAX_PROBLEMS),
    ...(worlds.names.length > 1 && { worlds: worlds.names }),
  }));
}

/** Why a new backup could not be restored, if it could not. Damage is copied as it is, and the day of a restore is too late to learn of it. */
export function problemOfBackup(file: string, progress?: Progress): Promise<string | undefined> {
  return verifyWorld(sqliteSite(file), progress).then(
    ({ problems }) => problems[0],
    (error: unknown) => {
      if (error instanceof BadInput) return toError(error.cause ?? error).message;
      throw error;
    },
  );
}

/** Checks that the journal makes the stored rows. With `town`, its modules and plugins also check their invariants. */
export function verifyWorld(site: Site, progress?: Progress, town?: Town): Promise<Verdict> {
  return readWorld(site, async (world) => {
    const damage = await world.checkPages();
    if (damage.length)
      return {
        problems: damage.map((finding) => `${site.name} is damaged: ${finding}`),
        entryCount: 0,
        rowCount: 0,
      };

    const batches: [string, readonly StoredRow[]][] = [];
    const position = await world.storage.load((table, rows) => batches.push([table, rows]));
    const check = async (services?: ServiceResolver): Promise<Verdict> => {
      const { audit, problems, entryCount } = await replay(
        world,
        position.sequence,
        services,
        progress,
      );
      return {
        problems: [
          ...problems,
          ...audit.compare(batches),
          ...(services ? checkState(services) : []),
        ].slice(0, MAX_PROBLEMS),
        entryCount,
        rowCount: batches.reduce((count, [, rows]) => count + rows.length, 0),
      };
    };
    if (!town) return check();

    const storage: Storage = {
      load(receive) {
        for (const [table, rows] of batches) receive(table, rows);
        return Promise.resolve(position);
      },
      append: () => Promise.reject(new Error('A world that is being verified is not written.')),
      readTopic: (topic, lastSequence, limit) =>
        world.storage.readTopic(topic, lastSequence, limit),
      listTopics: (first, end) => world.storage.listTopics(first, end),
      scan: (scan) => world.storage.scan(scan),
    };
    return withBooted(town, storage, check);
  });
}

async function replay(
  world: StoredWorld,
  lastSequence: number,
  services: ServiceResolver | undefined,
  progress: Progress | undefined,
): Promise<{ audit: Audit; problems: string[]; entryCount: number }> {
  const audit = new Audit();
  const problems: string[] = [];
  let entryCount = 0;
  for await (const [table, rows] of world.base()) audit.start(table, rows);
  for await (const entries of world.journal()) {
    for (const entry of entries) {
      const isJudged = entry.sequence > world.baseSequence && problems.length < MAX_PROBLEMS;
      problems.push(...audit.replay(entry, isJudged ? services : undefined).slice(0, MAX_PROBLEMS));
    }
    entryCount += entries.length;
    progress?.(
      'Replaying',
      entryCount,
      entryCount + lastSequence - (entries.at(-1)?.sequence ?? 0),
    );
  }
  return { audit, problems, entryCount };
}

/** The kernel is never opened, so no timer fires and nothing is written. */
async function withBooted(
  town: Town,
  storage: Storage,
  check: (services: ServiceResolver) => Promise<Verdict>,
): Promise<Verdict> {
  const log = (_record: LogRecord): void => undefined;
  const releaseFaults = catchStrayFaults(town.plugins, town.context, log);
  try {
    const kernel = await bootTown(town, { storage, log, onStorageFailure: () => undefined });
    return await check(kernel.services).finally(() => kernel.stop());
  } finally {
    releaseFaults();
  }
}
