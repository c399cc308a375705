import { deepStrictEqual } from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import { CreateCharacter, SelectCharacter } from '@applejack/characters/contract';
import { Client, type Connection } from '@applejack/client';
import { Refusal } from '@applejack/core';
import { Pay, WalletView } from '@applejack/economy/contract';
import type { Dice } from '../bots.ts';
import { FORBIDDEN_AMOUNT, FORBIDDEN_NAME } from './plugins.ts';

const PASSWORD = 'a long phrase';
const PLACES = ['dealership', 'bank', 'pawn-shop', 'plaza'];
const WATCHED = [
  'characters.current',
  'core.panels',
  'world.nearby',
  'world.interactions',
  'inventory.carried',
  WalletView.name,
];

export interface Player {
  readonly client: Client;
  readonly connection: Connection;
  readonly characterId: string;
}

interface Citizen extends Player {
  /** What the server's answers say that it has. */
  cash: number;
}

export async function arrive(url: string, name: string): Promise<Player> {
  const client = new Client({ url });
  await client.signUp({ name, password: PASSWORD });
  const { characterId } = await client.run(CreateCharacter, { name });
  await client.run(SelectCharacter, { characterId });
  return { client, characterId, connection: await client.connect() };
}

/** Resolves to whether the server said yes. */
async function isDone(action: Promise<unknown>): Promise<boolean> {
  try {
    await action;
    return true;
  } catch (error) {
    if (error instanceof Refusal && error.code !== 'client.closed') return false;
    throw error;
  }
}

/** Ordinary players, who go about in pairs, talk, and pay each other. They count what was acknowledged. */
export class Citizens {
  paymentCount = 0;
  forbiddenCount = 0;
  readonly problems: string[] = [];
  /** How long each payment's answer took, since this was last emptied. */
  readonly waitsMs: number[] = [];
  readonly #pairs: (readonly [Citizen, Citizen])[] = [];
  readonly #url: string;
  readonly #dice: Dice;

  constructor(url: string, dice: Dice) {
    this.#url = url;
    this.#dice = dice;
  }

  get all(): readonly Player[] {
    return this.#pairs.flat();
  }

  async enter(count: number): Promise<void> {
    const one = async (number: number): Promise<Citizen> => {
      const letters = String(number).replace(/\d/g, (digit) => 'abcdefghij'.charAt(Number(digit)));
      const player = await arrive(this.#url, `Citizen ${letters}`);
      for (const view of WATCHED) player.connection.watch(view, () => undefined);
      return { ...player, cash: (await player.client.read(WalletView)).cash };
    };
    for (let number = 0; number < count; number += 2)
      this.#pairs.push(await Promise.all([one(number), one(number + 1)]));
  }

  /** Ends once the signal is aborted and every action has its answer. */
  async play(signal: AbortSignal): Promise<void> {
    await Promise.all([
      ...this.#pairs.map((pair) => this.#playPair(pair, signal)),
      this.#gatecrash(signal),
    ]);
  }

  /** Throws unless each has what its answers add up to. */
  async check(): Promise<void> {
    for (const { connection, cash } of this.#pairs.flat())
      deepStrictEqual(
        (await connection.read(WalletView)).cash,
        cash,
        "A bot's cash is not what was acknowledged.",
      );
  }

  async #playPair(
    [first, second]: readonly [Citizen, Citizen],
    signal: AbortSignal,
  ): Promise<void> {
    while (!signal.aborted) {
      await sleep(250 + this.#dice(1000));
      const [payer, payee] = this.#dice(2) ? [first, second] : [second, first];
      await this.#pay(payer, payee, this.#dice(4) ? 1 + this.#dice(20) : FORBIDDEN_AMOUNT);
      if (!this.#dice(10))
        await isDone(payer.connection.run('chat.say', { text: 'Good evening.' }));
      if (this.#dice(30)) continue;
      const place = PLACES[this.#dice(PLACES.length)];
      await Promise.all(
        [first, second].map(({ connection }) => isDone(connection.run('world.walk', { place }))),
      );
    }
  }

  async #pay(payer: Citizen, payee: Citizen, amount: number): Promise<void> {
    const sentMs = performance.now();
    const isPaid = await isDone(payer.connection.run(Pay, { to: payee.characterId, amount }));
    this.waitsMs.push(performance.now() - sentMs);
    if (amount === FORBIDDEN_AMOUNT) this.forbiddenCount++;
    if (!isPaid) return;
    if (amount === FORBIDDEN_AMOUNT) this.problems.push('A forbidden payment passed the guard.');
    this.paymentCount++;
    payer.cash -= amount;
    payee.cash += amount;
  }

  async #gatecrash(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      const client = new Client({ url: this.#url });
      // It also fails when the server is restarting.
      await client.signUp({ name: FORBIDDEN_NAME, password: PASSWORD }).catch(() => undefined);
      if (client.token) this.problems.push('A forbidden sign-up passed the guard.');
      this.forbiddenCount++;
      await sleep(300);
    }
  }
}
