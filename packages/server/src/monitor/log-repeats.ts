import { createHash } from 'node:crypto';
import { inspect } from 'node:util';
import type { LogRecord } from '@applejack/core/host';
import type { Logger } from '../log.ts';

type Level = LogRecord['level'];

const WINDOW_MS = 60_000;
const MAX_KINDS = 1000;
const MAX_QUOTED_LENGTH = 300;
const LEVELS: readonly Level[] = ['debug', 'info', 'warn', 'error'];
/** How many of a kind pass in a window. Routine lines, as of reloads, may well come more often. */
const PASSING: Readonly<Record<Level, number>> = { debug: 30, info: 30, warn: 5, error: 5 };
/** More than one frame, since unrelated faults may all be thrown from one line of a library. */
const THROW_SITE = /(?:\n {4}at .*){1,3}/;

interface Kind {
  count: number;
  /** The first that was held back, without its error and the rest of its fields. */
  folded?: LogRecord;
}

/** Equal for records that repeat each other. */
function identify({ message, fields = {} }: LogRecord): unknown {
  const { incident, error } = fields;
  if (typeof incident === 'string') return incident;
  const site = error instanceof Error ? THROW_SITE.exec(String(error.stack))?.[0] : undefined;
  return site ?? [message, fields];
}

function summarise({ level, module, message, fields: { incident } = {} }: LogRecord): LogRecord {
  // A slice would keep the whole of a long text alive, so this copies.
  const quoted = Buffer.from(asText(message).slice(0, MAX_QUOTED_LENGTH)).toString();
  return {
    level,
    module,
    message: quoted,
    fields: typeof incident === 'string' ? { incident } : {},
  };
}

/** A plugin in plain JavaScript may log anything. */
function asText(value: unknown): string {
  if (typeof value === 'string') return value;
  return inspect(value, { depth: 5, maxStringLength: null, customInspect: false });
}

/** Passes on the first few records of each kind in a minute, and then one line that counts the rest. */
export class RepeatFolder {
  readonly #lowest: number;
  readonly #next: Logger;
  /** The least recently seen comes first. */
  readonly #kinds = new Map<string, Kind>();
  #timer: NodeJS.Timeout | undefined;

  constructor(level: Level, next: Logger) {
    this.#lowest = LEVELS.indexOf(level);
    this.#next = next;
  }

  log(record: LogRecord): void {
    if (LEVELS.indexOf(record.level) < this.#lowest) return;
    const kind = this.#kindOf(record);
    if (++kind.count <= PASSING[record.level]) this.#next(record);
    else kind.folded ??= summarise(record);
  }

  /** Logs the counts so far, and starts afresh. */
  flush(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    for (const [key, kind] of this.#kinds) this.#close(key, kind);
  }

  #kindOf(record: LogRecord): Kind {
    let text: string;
    try {
      text = asText(identify(record));
    } catch {
      text = 'unreadable';
    }
    const key = createHash('sha256')
      .update(`${record.level} ${record.module} ${text}`)
      .digest('base64');
    const kind = this.#kinds.get(key) ?? { count: 0 };
    this.#kinds.delete(key);
    this.#kinds.set(key, kind);
    const [oldest] = this.#kinds;
    if (oldest && this.#kinds.size > MAX_KINDS) this.#close(...oldest);
    this.#timer ??= setTimeout(() => this.flush(), WINDOW_MS).unref();
    return kind;
  }

  #close(key: string, { count, folded }: Kind): void {
    this.#kinds.delete(key);
    if (!folded) return;
    const more = count - PASSING[folded.level];
    this.#next({ ...folded, message: `${more} more like this: ${folded.message}` });
  }
}
