import { createWriteStream } from 'node:fs';
import type { Writable } from 'node:stream';
import { isatty } from 'node:tty';

const MAX_UNREAD_BYTES = 2 ** 20;
const NEWLINE = 0x0a;

/** Standard output or error, without blocking. Node's own streams block on a terminal, or on Windows a pipe. */
export function standardStream(fd: 1 | 2): Writable {
  const wouldBlock = isatty(fd) !== (process.platform === 'win32');
  if (wouldBlock) return createWriteStream('', { fd, autoClose: false });
  return fd === 1 ? process.stdout : process.stderr;
}

/** Passes output on without ever making its writer wait. While the reader is behind, it drops whole lines. */
export class Relay {
  readonly #output: Writable;
  /** What becomes of the line that has begun, if one has. */
  #line: 'passing' | 'dropping' | undefined;
  #droppedCount = 0;

  constructor(output: Writable) {
    this.#output = output;
    // A reader that has gone is no reason to stop the server.
    output.on('error', () => undefined).on('drain', () => this.#tellOfDropped());
  }

  write(chunk: Buffer): void {
    for (let start = 0; start < chunk.length;) {
      const newline = chunk.indexOf(NEWLINE, start);
      const end = newline < 0 ? chunk.length : newline + 1;
      this.#writePart(chunk.subarray(start, end));
      if (newline >= 0) this.#line = undefined;
      start = end;
    }
  }

  /** Writes at the margin, and is never dropped. */
  writeLine(line: string): void {
    this.#output.write(this.#line === 'passing' ? `\n${line}` : line);
    if (this.#line === 'passing') this.#line = undefined;
  }

  flush(): Promise<unknown> {
    this.#tellOfDropped();
    return new Promise((resolve) => this.#output.write('', resolve));
  }

  #writePart(part: Buffer): void {
    const unread = this.#output.writableLength;
    const isFull = this.#line
      ? this.#line === 'passing' && unread > 2 * MAX_UNREAD_BYTES
      : this.#droppedCount > 0 || unread > MAX_UNREAD_BYTES;
    if (isFull) {
      if (this.#line) this.#output.write('\n');
      this.#droppedCount++;
      this.#line = 'dropping';
    }
    this.#line ??= 'passing';
    if (this.#line === 'passing') this.#output.write(part);
  }

  #tellOfDropped(): void {
    if (!this.#droppedCount) return;
    const count = this.#droppedCount;
    this.#droppedCount = 0;
    this.writeLine(`${count} lines of output were dropped while nothing read them.\n`);
  }
}
