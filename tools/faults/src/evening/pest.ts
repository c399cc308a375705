import { setTimeout as sleep } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';
import { Client } from '@applejack/client';
import { z } from 'zod';
import { ADMIN_TOKEN } from '../server-process.ts';
import { arrive, type Player } from './citizens.ts';

const WATCHES = 128;
const MAX_IN_FLIGHT = 500;
const Carried = z.object({ stacks: z.array(z.object({ id: z.string() })) });

/** One player who does the worst that the limits allow. */
class Pest {
  requestCount = 0;
  readonly #url: string;
  readonly #player: Player;
  readonly #stackId: string;

  private constructor(url: string, player: Player, stackId: string) {
    this.#url = url;
    this.#player = player;
    this.#stackId = stackId;
  }

  static async enter(url: string): Promise<Pest> {
    const admin = new Client({ url, token: ADMIN_TOKEN });
    const player = await arrive(url, 'Pest');
    await admin.run('inventory.grant', {
      characterId: player.characterId,
      item: 'apple',
      count: 1,
    });
    const { stacks } = Carried.parse(await player.client.read('inventory.carried'));
    return new Pest(url, player, stacks.at(-1)?.id ?? '');
  }

  /** Fifty commands and fifty reads a second, four queries at once, and logins that it gives up on. */
  async play(victimId: string, signal: AbortSignal): Promise<void> {
    const { characterId, client, connection } = this.#player;
    for (let count = 0; count < WATCHES; count++)
      connection.watch('crafting.recipes', () => undefined);
    const move = { stackId: this.#stackId, to: `carried:${characterId}` };
    const command = (turn: number): Promise<unknown> => {
      if (turn % 10 === 0)
        return connection.run('chat.pm', { to: victimId, text: 'Hey! '.repeat(40) });
      if (turn % 10 < 4) return connection.run('chat.send', { line: '/help' });
      return connection.run('inventory.move', { ...move, slot: 5 + (turn % 2) });
    };
    const guess = (turn: number): Promise<unknown> =>
      fetch(new URL('/api/sessions', this.#url), {
        method: 'POST',
        body: JSON.stringify({ name: `nobody ${turn}`, password: 'a wrong guess' }),
        signal: AbortSignal.timeout(20),
      });
    await Promise.all([
      this.#repeat(50, MAX_IN_FLIGHT, command, signal),
      this.#repeat(50, MAX_IN_FLIGHT, () => connection.read('world.map'), signal),
      this.#repeat(50, 4, () => client.query('economy.statement', { limit: 200 }), signal),
      this.#repeat(5, MAX_IN_FLIGHT, guess, signal),
    ]);
    connection.close();
  }

  async #repeat(
    perSecond: number,
    maxInFlight: number,
    send: (turn: number) => Promise<unknown>,
    signal: AbortSignal,
  ): Promise<void> {
    let inFlight = 0;
    const settle = (): number => inFlight--;
    for (let turn = 0; !signal.aborted;) {
      await sleep(1000 / perSecond);
      if (inFlight >= maxInFlight) continue;
      inFlight++;
      this.requestCount++;
      send(turn++).then(settle, settle);
    }
  }
}

const { url, victimId } = z.object({ url: z.string(), victimId: z.string() }).parse(workerData);
const over = new AbortController();
parentPort?.once('message', () => over.abort());
const pest = await Pest.enter(url);
parentPort?.postMessage(0);
await pest.play(victimId, over.signal);
parentPort?.postMessage(pest.requestCount);
