import { saveState } from '@applejack/storage';
import type { Logger } from '../log.ts';
import { backupSite } from './luanti-logins.ts';
import { backupFile, siteOf, type Keeping } from './sites.ts';

/** Saves the world, without its past, ahead of a migration of these tables. */
export async function saveBeforeMigration(
  keeping: Keeping,
  log: Logger,
  tables: readonly string[],
): Promise<void> {
  const file = backupFile(keeping, 'before-migration');
  const message = `Saving ${file} before migrating ${tables.join(', ')}`;
  log({ level: 'info', module: 'storage', message });
  await saveState(siteOf(keeping), backupSite(keeping, file));
}
