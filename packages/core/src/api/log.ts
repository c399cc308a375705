import { defineService } from './services.ts';

type Fields = Readonly<Record<string, unknown>>;

/** The server's log. Each line carries the id of the module that resolved this service. */
export interface Log {
  readonly debug: (message: string, fields?: Fields) => void;
  readonly info: (message: string, fields?: Fields) => void;
  readonly warn: (message: string, fields?: Fields) => void;
  readonly error: (message: string, fields?: Fields) => void;
}
export const Log = defineService<Log>('Log');
