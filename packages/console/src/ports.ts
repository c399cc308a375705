import { defineService } from '@applejack/core';
import type { BackupStatus, LogLine, Part, Sample, SearchJournal } from './contract.ts';

/** What only the host knows or can do. Without it, the queries that need it are refused. */
export interface ConsoleHost {
  /** The lines after an earlier answer's `next`, or all that are kept. */
  log(after: string | undefined): { lines: readonly LogLine[]; next: string };
  samples(span: 'hour' | 'day'): readonly Sample[];
  backups(): Promise<BackupStatus>;
  /** The modules and plugins that run, in boot order. */
  modules(): readonly (Pick<Part, 'id' | 'name' | 'isPlugin' | 'spentMs'> & {
    readonly dependsOn: readonly string[];
    readonly registrations: readonly { readonly kind: string; readonly name: string }[];
  })[];
  /** Those in `server.disabledModules`. */
  disabledModules(): readonly {
    readonly id: string;
    readonly name: string;
    readonly dependsOn: readonly string[];
  }[];
  upMs(): number;
  /** Reads a plugin's file or folder again, as after a save. */
  readonly reload: (source: string) => void;
  readonly searchJournal: SearchJournal;
}

export const ConsoleHost = defineService<ConsoleHost>('server.host');
