import { once } from 'node:events';
import { Worker } from 'node:worker_threads';

/** The abusive client, on a thread of its own so that reading its answers does not slow the bots. */
export class PestThread {
  /** Resolves once it is at work. */
  readonly started: Promise<unknown>;
  readonly #worker: Worker;
  #failure: Error | undefined;

  constructor(url: string, victimId: string) {
    this.#worker = new Worker(new URL(import.meta.resolve('#pest')), {
      workerData: { url, victimId },
      // It runs what is built, also under a test runner that reads sources.
      execArgv: [],
    });
    this.#worker.on('error', (error: Error) => (this.#failure = error));
    this.started = once(this.#worker, 'message');
  }

  /** Resolves to how many requests it sent. */
  async finish(): Promise<number> {
    if (this.#failure) throw this.#failure;
    this.#worker.postMessage('stop');
    return Number((await once(this.#worker, 'message'))[0]);
  }

  async kill(): Promise<void> {
    await this.#worker.terminate();
  }
}
