import { Travellers } from '@applejack/characters';
import { CarriedView } from '@applejack/inventory';
import { z } from 'zod';
import { Bot, type Stage } from './bot.ts';
import { Knowledge } from './knowledge.ts';

const Carried = z.compile(CarriedView.output);

/** A short story that a troupe plays. Other troupes and faults may spoil it, so it checks nothing. */
export type Scene = (troupe: Troupe) => Promise<void>;

/** Three players and a member of staff, who take turns. */
export class Troupe {
  readonly stage: Stage;
  readonly knowledge: Knowledge;
  readonly ada: Bot;
  readonly bo: Bot;
  readonly cy: Bot;
  readonly staff: Bot;
  readonly players: readonly Bot[];

  constructor(stage: Stage, surname: string) {
    this.stage = stage;
    this.knowledge = new Knowledge(stage.chance);
    const player = (name: string): Bot => {
      const id = `${name}${surname}`;
      return new Bot(stage, this.knowledge, { kind: 'player', id, accountId: id });
    };
    this.players = [this.ada, this.bo, this.cy] = [player('Ada'), player('Bo'), player('Cy')];
    this.staff = new Bot(stage, this.knowledge, { kind: 'admin-token', id: `Staff${surname}` });
  }

  /** Brings each player into the world, making a character if there is none. */
  async assemble(): Promise<void> {
    for (const bot of this.players) {
      const { id } = bot.actor;
      if (!bot.watches.length) bot.connect();
      if (await bot.see('characters.current')) continue;
      await this.staff.run('accounts.admit', { accountId: id, name: id });
      await this.staff.run('accounts.unban', { account: id });
      if (this.stage.server.service(Travellers).isAway(bot.characterId)) {
        await bot.run('travel.call-off', { characterId: bot.characterId });
        await this.wait(1);
      }
      if (!(await bot.list('characterId', 'characters.list')).length)
        await bot.run('characters.create', { name: id });
      [bot.characterId = ''] = await bot.list('characterId', 'characters.list');
      await bot.run('characters.select', { characterId: bot.characterId });
    }
  }

  async gather(place: string, bots = this.players): Promise<void> {
    for (const { characterId } of bots)
      await this.staff.run('world.teleport', { characterId, place });
  }

  /** Frees a player, and gives them money to spend. */
  async fund({ characterId }: Bot, amount: number): Promise<void> {
    await this.staff.run('law.pardon', { characterId });
    await this.staff.run('economy.grant', { characterId, amount });
  }

  /** Gives the id of a stack of the item. */
  async supply(bot: Bot, item: string, count = 1): Promise<string> {
    await this.staff.run('inventory.grant', { characterId: bot.characterId, item, count });
    return this.stackOf(bot, item);
  }

  async stackOf(bot: Bot, item: string): Promise<string> {
    const { data } = Carried.safeParse(await bot.see(CarriedView.name));
    return data?.stacks.findLast((stack) => stack.item === item)?.id ?? 'none';
  }

  /** Any one of the texts that a view has in a field. */
  async choose(bot: Bot, field: string, view: string): Promise<string> {
    return this.stage.chance.pick(await bot.list(field, view)) ?? 'none';
  }

  wait(seconds: number): Promise<void> {
    return this.stage.server.clock.sleep(seconds * 1000);
  }
}
