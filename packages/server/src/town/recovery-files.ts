import { dirname, join } from 'node:path';
import { RecoveryFiles } from '@applejack/plugin-host';
import { fileOf, type Keeping } from '../data/sites.ts';
import type { Logger } from '../log.ts';

/** Where a served town keeps its plugins' quarantine and last good versions. */
export function recoveryFilesOf(keeping: Keeping, log: Logger): RecoveryFiles {
  return new RecoveryFiles(join(dirname(fileOf(keeping)), 'plugins'), (message) =>
    log({ level: 'warn', module: 'host', message }),
  );
}
