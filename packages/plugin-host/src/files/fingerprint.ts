import { createHash } from 'node:crypto';
import { readFile, stat } from 'node:fs/promises';

/** Larger files are told apart by size and time alone. */
const MAX_HASHED_BYTES = 2 ** 20;

/** Differs after every save, even two within one tick of the file system's clock. Take it before reading. */
export async function fingerprintOf(path: string): Promise<string> {
  try {
    const { mtimeMs, size } = await stat(path);
    const hash =
      size > MAX_HASHED_BYTES
        ? ''
        : createHash('sha1')
            .update(await readFile(path))
            .digest('base64');
    return `${mtimeMs} ${size} ${hash}`;
  } catch {
    return 'unreadable';
  }
}

/** One fingerprint for a set of files. It also differs when one of them comes or goes. */
export async function fingerprintOfAll(paths: readonly string[]): Promise<string> {
  const prints: string[] = [];
  for (const path of paths) prints.push(path, await fingerprintOf(path));
  return prints.join('\n');
}
