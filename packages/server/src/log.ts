import { inspect } from 'node:util';
import type { LogRecord } from '@applejack/core/host';
import { pino, type DestinationStream } from 'pino';
import { prettyFactory } from 'pino-pretty';
import type { Town } from './town/town.ts';

/** Takes each line of the log. */
export type Logger = (record: LogRecord) => void;

const CONTROL = /[^\P{Cc}\n]|[\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
const escaped = (character: string): string =>
  `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Only a record starts at the margin and no control character gets out, so no text can forge a line. */
function asText(output: DestinationStream): DestinationStream {
  const format = prettyFactory({
    colorize: false,
    translateTime: 'SYS:yyyy-mm-dd HH:MM:ss',
    errorLikeObjectKeys: [],
    singleLine: false,
  });
  return {
    write(line): void {
      output.write(
        `${format(line)
          .trimEnd()
          .replace(CONTROL, escaped)
          .replace(/\n(?! {4})/g, '\n    ')}\n`,
      );
    },
  };
}

const MAX_UNREAD_BYTES = 16 * 2 ** 20;
const ignore = (): void => undefined;

/** A reader that stalls or goes away must not stop the server, nor fill its memory. */
function standardOutput(): DestinationStream {
  const { stdout } = process;
  stdout.off('error', ignore).on('error', ignore);
  let droppedCount = 0;
  return {
    write(line): void {
      if (stdout.writableLength < MAX_UNREAD_BYTES) stdout.write(line);
      else if (++droppedCount === 1)
        stdout.once('drain', () => {
          stdout.write(`${droppedCount} log records were dropped while nothing read them.\n`);
          droppedCount = 0;
        });
    },
  };
}

/** The server's log. Stack traces in it name plugins' own files and lines. */
export function createLogger(
  { server, plugins }: Pick<Town, 'server' | 'plugins'>,
  output: DestinationStream = standardOutput(),
): Logger {
  const logger = pino(
    { level: server.logLevel, base: null },
    server.logFormat === 'json' ? output : asText(output),
  );
  const shown = (value: unknown): unknown =>
    value instanceof Error ? plugins.retrace(inspect(value)) : value;

  return ({ level, module, message, fields = {} }) => {
    if (!logger.isLevelEnabled(level)) return;
    const { error, incident, ...rest } = fields;
    const details = Object.entries(rest).map(([key, value]) => [key, shown(value)] as const);
    const record = {
      name: module,
      incident,
      details: details.length ? Object.fromEntries(details) : undefined,
      stack: shown(error),
    };
    logger[level](record, '%s', message);
  };
}
