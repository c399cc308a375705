import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { relativesOf } from './files.ts';

/** A file that is there from before a new world's lock until its tables are made. */
export const creationFlagOf = (file: string): string => `${file}.creating`;

/**
 * A file that shows that a database was once in this one's place. What a first start left when it
 * was killed does not count, and neither does the caller's own lock unless `hadLock`.
 */
export function traceBeside(file: string, hadLock: boolean): string | undefined {
  if (existsSync(creationFlagOf(file))) return undefined;
  const ignored = [basename(file), ...(hadLock ? [] : [`${basename(file)}.lock`])];
  const traces = relativesOf(file).filter((path) => !ignored.includes(basename(path)));
  // The log is named first, since it holds data.
  return traces.find((path) => path.endsWith('-wal')) ?? traces[0];
}
