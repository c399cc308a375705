import { access, constants, realpath, utimes } from 'node:fs/promises';
import { join, sep } from 'node:path';
import type { Town } from '../town/town.ts';

function unlessMissing(error: unknown): void {
  if (!(error instanceof Error && 'code' in error && error.code === 'ENOENT')) throw error;
}

/**
 * Gives what renews the modification time of one of a plugin's scripts, as a save does, or `undefined`
 * if the script is read-only. A plugin with no script is broken or gone, and the next reload finds out which.
 */
export async function prepareTouch(
  town: Town,
  source: string,
): Promise<(() => Promise<void>) | undefined> {
  const path = await realpath(join(town.folder, source)).catch(() => undefined);
  const script = town.plugins.scripts.find(
    (each) => path !== undefined && (each === path || each.startsWith(path + sep)),
  );
  if (script === undefined) return () => Promise.resolve();
  const touch = (): Promise<void> => utimes(script, new Date(), new Date()).catch(unlessMissing);
  return access(script, constants.W_OK)
    .catch(unlessMissing)
    .then(
      () => touch,
      () => undefined,
    );
}
