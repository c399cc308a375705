import type { Log } from '../api/log.ts';
import type { Host, LogLevel } from '../values/ports.ts';

export function logFor(host: Host, module: string): Log {
  const at =
    (level: LogLevel): Log[LogLevel] =>
    (message, fields) => {
      host.log({ level, module, message, fields });
    };
  return { debug: at('debug'), info: at('info'), warn: at('warn'), error: at('error') };
}
