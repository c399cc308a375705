import { execFile, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const BIN = fileURLToPath(new URL('../dist/bin.js', import.meta.resolve('@applejack/cli')));

export const ADMIN_TOKEN = 'the-admin-token';

/** Runs the built command to its end. Rejects unless it succeeds. */
export async function applejack(...parameters: string[]): Promise<string> {
  return (await promisify(execFile)(process.execPath, [BIN, ...parameters])).stdout;
}

/** The built server, on loopback. */
export class ServerProcess {
  output = '';
  readonly #child: ChildProcess;
  readonly #closed: Promise<unknown>;
  readonly #listeners = new Set<() => void>();

  constructor(folder: string, ...flags: string[]) {
    this.#child = spawn(
      process.execPath,
      [BIN, 'start', folder, '--host', '127.0.0.1', '--port', '0', ...flags],
      {
        env: { ...process.env, APPLEJACK_ADMIN_TOKEN: ADMIN_TOKEN },
      },
    );
    this.#closed = once(this.#child, 'close');
    for (const stream of [this.#child.stdout, this.#child.stderr]) {
      stream?.setEncoding('utf8').on('data', (text: string) => {
        this.output += text;
        for (const listener of this.#listeners) listener();
      });
    }
  }

  /** Resolves once the output has a match, and rejects if the process ends first. */
  prints(pattern: RegExp): Promise<RegExpExecArray> {
    return new Promise((resolve, reject) => {
      const look = (): void => {
        const match = pattern.exec(this.output);
        if (!match) return;
        this.#listeners.delete(look);
        resolve(match);
      };
      this.#listeners.add(look);
      look();
      void this.#closed.then(() =>
        reject(new Error(`The server ended without printing ${String(pattern)}:\n${this.output}`)),
      );
    });
  }

  async url(): Promise<string> {
    return (await this.prints(/ at (http\S+)\n/))[1] ?? '';
  }

  async kill(): Promise<void> {
    this.#child.kill('SIGKILL');
    await this.#closed;
  }
}
