import { fork, type ChildProcess, type Serializable } from 'node:child_process';
import { on, once } from 'node:events';
import type { Task } from './task.ts';

/** A child that takes longer than this is ended, and its case fails. */
const DEADLINE_MS = 15 * 60_000;

/** A process that does one task, and talks by messages. */
export class Child {
  readonly #name: string;
  readonly #process: ChildProcess;
  readonly #messages: AsyncIterator<unknown[]>;
  readonly #closed: Promise<unknown>;

  constructor(script: URL, task: Task) {
    this.#name = task.name;
    // Its output goes to standard error, which leaves standard output to the results.
    this.#process = fork(script, [JSON.stringify(task)], {
      // The `applejack` command gives a town this young generation, so every side has it.
      execArgv: ['--max-semi-space-size=64', '--expose-gc'],
      stdio: ['ignore', 2, 2, 'ipc'],
      timeout: DEADLINE_MS,
      killSignal: 'SIGKILL',
    });
    this.#messages = on(this.#process, 'message', { close: ['close'] });
    this.#closed = once(this.#process, 'close');
  }

  async next(): Promise<unknown> {
    const next = await this.#messages.next();
    if (next.done) throw new Error(`The process for ${this.#name} ended without an answer.`);
    return next.value[0];
  }

  ask(message: Serializable): Promise<unknown> {
    this.#process.send(message);
    return this.next();
  }

  /** Gives it no time to save anything. */
  async kill(): Promise<void> {
    this.#process.kill('SIGKILL');
    await this.#closed;
  }
}
