import { deepStrictEqual } from 'node:assert';
import { CreateCharacter, SelectCharacter } from '@applejack/characters/contract';
import { Client } from '@applejack/client';
import { Refusal } from '@applejack/core';
import { Pay, WalletView } from '@applejack/economy/contract';
import { ADMIN_TOKEN } from './server-process.ts';

/** A whole number from 0 up to, but not including, the bound. */
export type Dice = (bound: number) => number;

/** A player, and what the server's answers say that it must have. */
interface Bot {
  readonly token: string;
  readonly characterId: string;
  cash: number;
  swaps: number;
}

interface Action {
  readonly key: string;
  readonly bot: Bot;
  readonly command: string;
  readonly input: object;
  readonly onDone: () => void;
}

const IN_FLIGHT = 32;
const NO_ANSWER = new Set(['core.unavailable', 'core.busy']);

/** Plays without pause, and keeps its own account of every action that the server acknowledged. */
export class Bots {
  acknowledgedCount = 0;
  retriedCount = 0;
  readonly #bots: Bot[] = [];
  readonly #dice: Dice;
  #unanswered: Action[] = [];
  #keyCount = 0;
  #goal: { readonly count: number; readonly resolve: () => void } | undefined;

  constructor(dice: Dice) {
    this.#dice = dice;
  }

  /** `tokens` may be from another world of the same database. */
  async enter(url: string, tokens: readonly string[]): Promise<void> {
    for (const [index, token] of tokens.entries()) {
      const client = new Client({ url, token });
      const { characterId } = await client.run(CreateCharacter, {
        name: `Bot ${'ABCDEFGH'.charAt(index)}`,
      });
      await client.run(SelectCharacter, { characterId });
      await new Client({ url, token: ADMIN_TOKEN }).run('world.teleport', {
        characterId,
        place: 'dealership',
      });
      this.#bots.push({ token, characterId, cash: (await client.read(WalletView)).cash, swaps: 0 });
    }
  }

  /** Ends when the server stops answering, or when `signal` is aborted. */
  async play(url: string, signal?: AbortSignal): Promise<void> {
    const lane = async (): Promise<void> => {
      for (let isAnswered = true; isAnswered && !signal?.aborted;)
        isAnswered = await this.#send(url, this.#choose());
    };
    await Promise.all(Array.from({ length: IN_FLIGHT }, lane));
  }

  /** Resolves once that many more actions are acknowledged. */
  progress(count: number): Promise<void> {
    return new Promise((resolve) => {
      this.#goal = { count: this.acknowledgedCount + count, resolve };
    });
  }

  /** Retries what was left unanswered, under the same keys. Then throws unless the world is what the answers add up to. */
  async check(url: string): Promise<void> {
    // A request brings its character back into the world, where the others can pay it.
    for (const { token } of this.#bots) await new Client({ url, token }).read(WalletView);
    const unanswered = this.#unanswered.splice(0);
    this.retriedCount += unanswered.length;
    for (const action of unanswered)
      if (!(await this.#send(url, action)))
        throw new Error(`${action.command} got no answer when it was retried.`);

    for (const { token, cash, swaps } of this.#bots) {
      const client = new Client({ url, token });
      const found = [(await client.read(WalletView)).cash, await client.read('witness.testimony')];
      deepStrictEqual(found, [cash, { apples: swaps % 2, swaps, misversioned: 0 }]);
    }
  }

  #choose(): Action {
    const [bot, payee] = [this.#pick(), this.#pick()];
    const key = String(++this.#keyCount);
    if (bot === payee || this.#dice(2)) {
      const onDone = (): void => {
        bot.cash++;
        bot.swaps++;
      };
      return { key, bot, command: 'witness.swap', input: { row: String(this.#dice(500)) }, onDone };
    }
    const amount = 1 + this.#dice(50);
    const onDone = (): void => {
      bot.cash -= amount;
      payee.cash += amount;
    };
    return { key, bot, command: Pay.name, input: { to: payee.characterId, amount }, onDone };
  }

  #pick(): Bot {
    const bot = this.#bots[this.#dice(this.#bots.length)];
    if (!bot) throw new Error('No bot has entered.');
    return bot;
  }

  /** Resolves to whether the server said yes or no. */
  async #send(url: string, action: Action): Promise<boolean> {
    const { key, bot, command, input, onDone } = action;
    try {
      await new Client({ url, token: bot.token }).run(command, input, { idempotencyKey: key });
      if (++this.acknowledgedCount === this.#goal?.count) this.#goal.resolve();
      onDone();
      return true;
    } catch (error) {
      const isAnswered = error instanceof Refusal && !NO_ANSWER.has(error.code);
      if (isAnswered && error.code !== 'economy.insufficient-funds') throw error;
      if (!isAnswered) this.#unanswered.push(action);
      return isAnswered;
    }
  }
}

export async function signUp(url: string, count: number, prefix = 'bot'): Promise<string[]> {
  const clients = Array.from({ length: count }, () => new Client({ url }));
  await Promise.all(
    clients.map((client, index) =>
      client.signUp({ name: `${prefix}-${index}`, password: 'a long phrase' }),
    ),
  );
  return clients.map(({ token = '' }) => token);
}
