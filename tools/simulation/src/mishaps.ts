import type { Bot, Stage } from './bot.ts';

const HOUR_MS = 3_600_000;

/** Makes things go wrong around the game. Each method resolves when it is time for the next. */
export class Mishaps {
  readonly #stage: Stage;
  readonly #bots: readonly Bot[];
  readonly #pass: (work: Promise<unknown>) => Promise<void>;
  #deck: (() => Promise<void>)[] = [];

  /** `pass` lets time pass until some work is done. */
  constructor(stage: Stage, bots: readonly Bot[], pass: (work: Promise<unknown>) => Promise<void>) {
    this.#stage = stage;
    this.#bots = bots;
    this.#pass = pass;
  }

  /** They are dealt as cards are, so that a short run meets each kind. */
  async strike(): Promise<void> {
    const { server, chance, tally } = this.#stage;
    if (!this.#deck.length) {
      this.#deck = chance.shuffled([
        async (): Promise<void> => {
          tally.note('crashes');
          await this.#reboot();
        },
        async (): Promise<void> => {
          tally.note('restarts');
          server.isDown = true;
          await this.#pass(server.kernel.stop());
          await this.#reboot();
        },
        (): Promise<void> => this.#failWrite('lost'),
        (): Promise<void> => this.#failWrite('landed'),
        (): Promise<void> => this.#reloadPlugin(false),
        (): Promise<void> => this.#reloadPlugin(true),
        (): Promise<void> => this.#disconnect(),
        (): Promise<void> => this.#disconnect(),
      ]);
    }
    await this.#deck.pop()?.();
  }

  async #reboot(): Promise<void> {
    const { server, chance } = this.#stage;
    // Days go by in a long run, so receipts expire, but never one that a bot still waits for.
    server.clock.skip(chance.int(0, 4 * HOUR_MS));
    await server.boot();
    for (const bot of this.#bots) bot.connect();
  }

  async #failWrite(failure: 'lost' | 'landed'): Promise<void> {
    const { server, tally } = this.#stage;
    tally.note(failure === 'lost' ? 'lost writes' : 'failed writes that landed');
    server.disk.nextFailure = failure;
    while (!server.hasFailed) await this.#pass(server.clock.sleep(100));
    await this.#reboot();
  }

  async #reloadPlugin(isRemovedFirst: boolean): Promise<void> {
    const { server, chance, tally } = this.#stage;
    const source = chance.pick(server.town.sources);
    if (!source) return;
    tally.note(isRemovedFirst ? 'plugin removals' : 'plugin reloads');
    if (isRemovedFirst) {
      await this.#pass(server.kernel.updatePlugins({ removed: [source.name] }));
      await this.#pass(server.clock.sleep(1500));
    }
    await this.#pass(server.kernel.updatePlugins({ changed: [{ ...source }] }));
  }

  async #disconnect(): Promise<void> {
    const { server, chance, tally } = this.#stage;
    const dropped = chance.shuffled(this.#bots).slice(0, 3);
    for (const bot of dropped) {
      tally.note('disconnects');
      bot.disconnect();
    }
    await this.#pass(server.clock.sleep(500));
    for (const bot of dropped) bot.connect();
  }
}
