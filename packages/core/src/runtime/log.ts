import type { Host } from '../values/ports.ts';
import type { Log, LogLevel } from '../api/log.ts';

export function logFor(host: Host, module: string): Log {
  const at =
    (level: LogLevel): Log[LogLevel] =>
    (message, fields) => {
      host.log({ level, module, message, fields });
    };
  return { debug: at('debug'), info: at('info'), warn: at('warn'), error: at('error') };
}
