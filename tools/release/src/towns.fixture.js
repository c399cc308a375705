import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { extract } from 'tar';
import { scratchFolder } from './workspace.fixture.js';

// Each archive is a whole town as a release left it: settings, content, plugins and, unless it is new,
// data. A dump beside it is the same data as that release stores it in PostgreSQL. Neither is ever made
// again. A change that fails their tests needs a migration.
export const TOWNS = fileURLToPath(new URL('../towns/', import.meta.url));

export async function unpackTown(name) {
  const folder = scratchFolder();
  await extract({ file: join(TOWNS, `${name}.tar.gz`), cwd: folder });
  return folder;
}
