import { defineService } from '../services/contract.ts';

export type LogLevel = 'debug' | 'info' | 'warn' | 'error';

/** The server's log. Each line carries the id of the module that resolved this service. */
export type Log = Readonly<
  Record<LogLevel, (message: string, fields?: Readonly<Record<string, unknown>>) => void>
>;
export const Log = defineService<Log>('Log');
