import { deepStrictEqual } from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import { CreateCharacter, SelectCharacter } from '@applejack/characters/contract';
import { Client } from '@applejack/client';
import { Refusal } from '@applejack/core';
import { Pay, WalletView } from '@applejack/economy/contract';
import { CallOff, Depart, WhereaboutsQuery } from '@applejack/travel/contract';
import { z } from 'zod';
import type { Dice } from '../bots.ts';
import { ADMIN_TOKEN } from '../server-process.ts';
import { FARE, ITEM, PLACE, WORLDS } from './towns.ts';

/** A player, and where the servers' answers say that it must be, with what. */
interface Bot {
  readonly token: string;
  readonly characterId: string;
  world: string;
  cash: number;
  items: number;
}

const POLL_MS = 20;
const LAST_POLL_MS = 300;
/** A request that gets no answer, or a journey that does not end, for this long fails the run. */
const PATIENCE_MS = 120_000;
const NO_ANSWER = new Set(['core.unavailable', 'core.busy']);
/** The other has just left, or has not come back since a restart, or has no room. */
const FAIR_REFUSALS =
  /^(world\.out-of-reach|inventory\.(too-heavy|no-room|unknown-stack)|characters\.speaking-too-fast)$/;

const Stacks = z.object({
  stacks: z.array(z.object({ id: z.string(), item: z.string(), count: z.int() })),
});
const Census = z.object({
  supply: z.int(),
  characters: z.array(
    z.object({ id: z.string(), isHere: z.boolean(), cash: z.int(), items: z.int() }),
  ),
});

/** Pays, gives and travels without pause, and keeps its own account of all that was acknowledged. */
export class Travellers {
  readonly tally = { trades: 0, arrivals: 0, turnedBack: 0, interrupted: 0 };
  readonly #bots: Bot[] = [];
  readonly #dice: Dice;
  readonly #urlOf: (world: string) => string;
  #keyCount = 0;

  /** `urlOf` gives a world's latest address. */
  constructor(dice: Dice, urlOf: (world: string) => string) {
    this.#dice = dice;
    this.#urlOf = urlOf;
  }

  /** The first is banned from the last world, so that some journeys are refused. */
  async enter(tokens: readonly string[]): Promise<void> {
    for (const [index, token] of tokens.entries()) {
      const world = WORLDS[index % WORLDS.length] ?? '';
      const client = new Client({ url: this.#urlOf(world), token });
      const { characterId } = await client.run(CreateCharacter, {
        name: `Bot ${'ABCDEFGHJK'.charAt(index)}`,
      });
      await client.run(SelectCharacter, { characterId });
      await this.#admin(world).run('world.teleport', { characterId, place: PLACE });
      const { stacks } = Stacks.parse(await client.read('inventory.carried'));
      const items = stacks.reduce((sum, { count }) => sum + count, 0);
      this.#bots.push({
        token,
        characterId,
        world,
        items,
        cash: (await client.read(WalletView)).cash,
      });
    }
    const last = WORLDS.at(-1) ?? '';
    const banned = new Client({ url: this.#urlOf(last), token: tokens[0] });
    const { accountId } = z
      .object({ accountId: z.string() })
      .parse(await banned.read('accounts.me'));
    await this.#admin(last).run('accounts.ban', { account: accountId });
  }

  /** Once `signal` is aborted, each bot sees its last action through. */
  async play(signal: AbortSignal): Promise<void> {
    const lane = async (bot: Bot): Promise<void> => {
      while (!signal.aborted) await (this.#dice(3) ? this.#trade(bot) : this.#travel(bot));
    };
    await Promise.all(this.#bots.map(lane));
  }

  /** Throws unless each character is in the one world that it should be, and all the worlds' money and items are the bots'. */
  async check(): Promise<void> {
    const found = [];
    let supply = 0;
    for (const world of WORLDS) {
      const census = Census.parse(
        await this.#untilAnswered(() => this.#admin(world).read('census.all')),
      );
      supply += census.supply;
      for (const { id, isHere, cash, items } of census.characters)
        if (isHere || cash || items) found.push({ id, world, isHere, cash, items });
    }
    const expected = this.#bots.map(({ characterId: id, world, cash, items }) => ({
      id,
      world,
      isHere: true,
      cash,
      items,
    }));
    const byId = (a: { id: string }, b: { id: string }): number => a.id.localeCompare(b.id);
    deepStrictEqual(found.sort(byId), expected.sort(byId));
    deepStrictEqual(
      supply,
      expected.reduce((sum, { cash }) => sum + cash, 0),
    );
  }

  async #trade(bot: Bot): Promise<void> {
    const near = this.#bots.filter((other) => other !== bot && other.world === bot.world);
    const other = near[this.#dice(near.length || 1)];
    if (!other) return;
    const { stacks } = Stacks.parse(
      await this.#untilAnswered(() => this.#clientOf(bot).read('inventory.carried')),
    );
    const stackId = this.#dice(2) ? stacks.find(({ item }) => item === ITEM)?.id : undefined;
    const [to, amount] = [other.characterId, 1 + this.#dice(50)];
    try {
      if (stackId === undefined) await this.#run(bot, Pay.name, { to, amount });
      else await this.#run(bot, 'inventory.give', { to, stackId, count: 1 });
    } catch (error) {
      if (error instanceof Refusal && FAIR_REFUSALS.test(error.code)) return;
      throw error;
    }
    const [what, moved] =
      stackId === undefined ? (['cash', amount] as const) : (['items', 1] as const);
    bot[what] -= moved;
    other[what] += moved;
    this.tally.trades++;
  }

  async #travel(bot: Bot): Promise<void> {
    const { characterId } = bot;
    const route = WORLDS.filter((world) => world !== bot.world)[this.#dice(WORLDS.length - 1)];
    const [urlsBefore, deadlineMs] = [
      WORLDS.map(this.#urlOf).join(),
      performance.now() + PATIENCE_MS,
    ];
    await this.#run(bot, Depart.name, { route });
    let callsOff = !this.#dice(4);
    for (let waitMs = POLL_MS; ; waitMs = Math.min(2 * waitMs, LAST_POLL_MS)) {
      const { characters } = await this.#untilAnswered(() =>
        this.#clientOf(bot).query(WhereaboutsQuery),
      );
      const [journey] = characters;
      if (journey?.state === 'landed') {
        this.tally[journey.refusal ? 'turnedBack' : 'arrivals']++;
        deepStrictEqual(journey.world, journey.refusal ? bot.world : route);
        if (!journey.refusal) bot.cash -= FARE;
        bot.world = journey.world;
        break;
      }
      if (performance.now() > deadlineMs)
        throw new Error(`A journey did not end: ${JSON.stringify(journey)}`);
      if (callsOff && journey?.canCallOff) {
        callsOff = false;
        await this.#run(bot, CallOff.name, { characterId }).catch((error: unknown) => {
          if (!(error instanceof Refusal && error.code === 'travel.not-under-way')) throw error;
        });
      } else await sleep(waitMs);
    }
    if (WORLDS.map(this.#urlOf).join() !== urlsBefore) this.tally.interrupted++;
    await this.#run(bot, SelectCharacter.name, { characterId });
  }

  async #run(bot: Bot, command: string, input: object): Promise<void> {
    const idempotencyKey = String(++this.#keyCount);
    await this.#untilAnswered(() => this.#clientOf(bot).run(command, input, { idempotencyKey }));
  }

  async #untilAnswered<T>(request: () => Promise<T>): Promise<T> {
    const deadlineMs = performance.now() + PATIENCE_MS;
    for (;;) {
      try {
        return await request();
      } catch (error) {
        const isAnswer = error instanceof Refusal && !NO_ANSWER.has(error.code);
        if (isAnswer || performance.now() > deadlineMs) throw error;
      }
      await sleep(LAST_POLL_MS);
    }
  }

  #clientOf({ world, token }: Bot): Client {
    return new Client({ url: this.#urlOf(world), token });
  }

  #admin(world: string): Client {
    return new Client({ url: this.#urlOf(world), token: ADMIN_TOKEN });
  }
}
