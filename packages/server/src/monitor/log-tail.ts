import { randomUUID } from 'node:crypto';
import { inspect } from 'node:util';
import type { LogRecord } from '@applejack/core/host';
import type { LogLine } from '@applejack/console';

const MAX_LINES = 1000;
const MAX_TEXT_LENGTH = 4000;
const LEVELS: readonly LogLine['level'][] = ['debug', 'info', 'warn', 'error'];

/** A slice would keep the whole of a long text alive, so this copies. */
const clipped = (text: string): string =>
  text.length > MAX_TEXT_LENGTH
    ? `${Buffer.from(text.slice(0, MAX_TEXT_LENGTH)).toString()}…`
    : text;

/** The last lines of the log, in bounded memory. */
export class LogTail {
  readonly #run = randomUUID();
  readonly #lines: LogLine[] = [];
  readonly #lowest: number;
  readonly #rewriteTrace: (trace: string) => string;
  #count = 0;

  constructor(level: LogLine['level'], rewriteTrace: (trace: string) => string) {
    this.#lowest = LEVELS.indexOf(level);
    this.#rewriteTrace = rewriteTrace;
  }

  add({ level, module, message, fields = {} }: LogRecord): void {
    if (LEVELS.indexOf(level) < this.#lowest) return;
    const details = Object.entries(fields).map(([key, value]) => `${key}: ${this.#shown(value)}`);
    this.#lines[this.#count++ % MAX_LINES] = {
      number: this.#count,
      atMs: Date.now(),
      level,
      module,
      // A plugin in plain JavaScript may log anything.
      message: clipped(this.#shown(message)),
      details: clipped(details.join('\n')),
    };
  }

  /** A mark from before a restart gets every line. */
  after(mark = ''): { lines: LogLine[]; next: string } {
    const [run, number] = mark.split(' ');
    const seen = run === this.#run ? Number(number) : 0;
    return {
      lines: this.#lines.filter((line) => line.number > seen).sort((a, b) => a.number - b.number),
      next: `${this.#run} ${this.#count}`,
    };
  }

  #shown(value: unknown): string {
    if (typeof value === 'string') return value;
    try {
      return value instanceof Error ? this.#rewriteTrace(inspect(value)) : inspect(value);
    } catch {
      return '(it cannot be shown)';
    }
  }
}
