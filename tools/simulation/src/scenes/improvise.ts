import { PanelsView, Views, type JsonObject } from '@applejack/core';
import { InteractionsView } from '@applejack/world';
import { z } from 'zod';
import type { Bot } from '../bot.ts';
import type { Scene } from '../troupe.ts';

const Interactions = z.compile(InteractionsView.output);
const Panels = z.compile(PanelsView.output);

interface Offer {
  readonly command: string;
  readonly input?: JsonObject;
}

/** What a client would offer the player now, on what is in reach or in the panels. */
async function offersTo(bot: Bot, isInReach: boolean): Promise<Offer[]> {
  if (isInReach) {
    const { data } = Interactions.safeParse(await bot.see(InteractionsView.name));
    return (data?.targets ?? [])
      .flatMap(({ actions }) => actions)
      .filter(({ type }) => type === 'command')
      .map(({ name, input }) => ({ command: name, input }));
  }
  const { data } = Panels.safeParse(await bot.see(PanelsView.name));
  return (data?.panels ?? []).flatMap(({ blocks }) => blocks).filter((block) => 'command' in block);
}

/** Looks at anything and tries anything, so a new command is played with no scene of its own. */
export const improvise: Scene = async (troupe) => {
  const { stage, knowledge, players, staff, ada } = troupe;
  const { chance, server, tally } = stage;
  const commands = [...tally.commands.values()];
  if (chance.oneIn(2)) await troupe.gather(await troupe.choose(ada, 'place', 'world.map'));

  for (let turn = 0; turn < 30; turn++) {
    const bot = chance.pick(players) ?? ada;
    const view = chance.pick(server.service(Views).list());
    if (view && chance.oneIn(2))
      await (view.permission ? staff : bot).see(view.name, knowledge.inputFor(view.input, true));
    const offer = chance.oneIn(4) ? chance.pick(await offersTo(bot, chance.oneIn(2))) : undefined;
    const command = chance.pick(commands);
    if (offer) {
      await bot.run(offer.command, offer.input);
    } else if (command) {
      const isForStaff = command.permission && command.actor === 'any' && !chance.oneIn(5);
      await (isForStaff ? staff : bot).run(command.name, {}, true);
    }
  }
};
