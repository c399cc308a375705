import { existsSync } from 'node:fs';
import { cp, readFile, symlink, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { SETTINGS_FILE } from '@applejack/server';
import { parse, stringify } from 'yaml';
import { z } from 'zod';

const DEFAULT_PAYDAY_SECONDS = 300;
const Section = z.record(z.string(), z.unknown()).catch({});

/** Copies all that makes a town but its data. The copy has a new SQLite file, wherever the town keeps its own. */
export async function copyTown(from: string, to: string, durationMs: number): Promise<void> {
  for (const name of ['content', 'locales', 'public', 'plugins']) {
    if (existsSync(join(from, name)))
      await cp(join(from, name), join(to, name), { recursive: true });
  }
  const packages = resolve(from, 'node_modules');
  if (existsSync(packages)) await symlink(packages, join(to, 'node_modules'), 'junction');

  const settings = Section.parse(parse(await readFile(join(from, SETTINGS_FILE), 'utf8')));
  const jobs = Section.parse(settings.jobs);
  const ownSeconds = z.coerce.number().catch(DEFAULT_PAYDAY_SECONDS).parse(jobs.paydaySeconds);
  const changed = {
    ...settings,
    storage: {},
    accounts: { ...Section.parse(settings.accounts), signUp: 'open' },
    // Even a short test goes through a payday.
    jobs: { ...jobs, paydaySeconds: Math.max(1, Math.min(ownSeconds, durationMs / 2000)) },
  };
  await writeFile(join(to, SETTINGS_FILE), stringify(changed));
}
