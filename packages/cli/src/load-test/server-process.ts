import { fork, type ChildProcess } from 'node:child_process';
import { on, once } from 'node:events';
import { BadInput } from '@applejack/core';
import { Reading, Stage } from './messages.ts';

const STOP_WAIT_MS = 10_000;

/** The copy of the town, served in a process of its own so that the bots' work is not counted. */
export class ServerProcess {
  readonly #child: ChildProcess;
  readonly #messages: AsyncIterator<unknown[]>;
  readonly #exited: Promise<unknown>;

  /** Once `signal` is aborted, every wait for the server rejects. */
  constructor(folder: string, botCount: number, signal: AbortSignal) {
    const script = new URL(import.meta.resolve('#load-test-server'));
    this.#child = fork(script, [folder, String(botCount)], { stdio: ['ignore', 2, 2, 'ipc'] });
    this.#messages = on(this.#child, 'message', { close: ['exit'], signal });
    this.#exited = once(this.#child, 'exit');
  }

  async stage(): Promise<Stage> {
    return Stage.parse(await this.#next());
  }

  async read(message: 'start' | 'read'): Promise<Reading> {
    // If it cannot be sent, the server has gone, which the wait reports.
    this.#child.send(message, () => undefined);
    return Reading.parse(await this.#next());
  }

  async stop(): Promise<void> {
    if (this.#child.connected) this.#child.disconnect();
    const patience = setTimeout(() => this.#child.kill('SIGKILL'), STOP_WAIT_MS);
    await this.#exited;
    clearTimeout(patience);
  }

  async #next(): Promise<unknown> {
    const next = await this.#messages.next();
    if (next.done) throw new BadInput('The server stopped before the load test was over.');
    return next.value[0];
  }
}
