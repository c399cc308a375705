import type { Release } from '@applejack/core';
import { toError, type LogRecord, type WorkContext } from '@applejack/core/host';
import type { PluginFolder } from './plugin-folder.ts';

/**
 * Keeps the process alive through a throw or a rejection that nothing caught, and logs whose it was.
 * Carrying on is safe, because every change to the world is a transaction that has rolled back by then.
 */
export function catchStrayFaults(
  folder: PluginFolder,
  context: WorkContext,
  log: (record: LogRecord) => void,
): Release {
  const reporting =
    (what: string) =>
    (thrown: unknown): void => {
      const error = toError(thrown);
      const culprit = context.getStore()?.owner.id ?? folder.traces.pluginIn(error);
      const message = `${what} in ${culprit ?? 'code of no known plugin'}: ${error.message}`;
      log({ level: 'error', module: culprit ?? 'host', message, fields: { error } });
    };
  const onThrow = reporting('Nothing caught an error');
  const onRejection = reporting('A promise was left rejected');
  process.on('uncaughtException', onThrow).on('unhandledRejection', onRejection);
  return () => process.off('uncaughtException', onThrow).off('unhandledRejection', onRejection);
}
