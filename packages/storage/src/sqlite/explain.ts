import { BadInput } from '@applejack/core';
import { toError } from '@applejack/core/host';
import { DamageError } from '../encoding.ts';
import { WorldInUse } from '../site.ts';

/** Words an error of SQLite's or the file system's for the town's owner. Any other is a bug, and is kept. */
export function explainFor(file: string): (thrown: unknown) => Error {
  return (thrown) => {
    const error = toError(thrown);
    const code = 'code' in error ? String(error.code) : '';
    const say = (message: string): Error => new BadInput(message, { cause: error });

    if (error instanceof DamageError || /^SQLITE_(CORRUPT|NOTADB)/.test(code)) {
      return say(
        `${file} is damaged: ${error.message}. It was left as it is. Restore it from a backup.`,
      );
    }
    if (code.startsWith('SQLITE_BUSY')) {
      return new WorldInUse(
        `This town is already running, or another program is writing to ${file}. Stop that one first.`,
      );
    }
    if (/^(SQLITE_FULL|ENOSPC|EDQUOT)/.test(code)) {
      return say(`The disk that holds ${file} is full. Free some space, and start again.`);
    }
    if (/^(SQLITE_(CANTOPEN|READONLY|PERM|IOERR)|E[A-Z]+$)/.test(code)) {
      return say(
        `${file} cannot be written: ${error.message}. Check its folder's permissions and free space.`,
      );
    }
    return error;
  };
}
