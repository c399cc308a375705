import { ConsoleHost } from '@applejack/console';
import { JournalQuery } from '@applejack/core';
import { MemoryStorage, supplyPort } from '@applejack/core/host';
import { Economy, bankAccount } from '@applejack/economy';
import { Inventory, carriedId } from '@applejack/inventory';
import { bootGame } from '@applejack/testing';
import {
  Depart,
  JourneyRegister,
  WhereaboutsQuery,
  auditWorlds,
  memoryJourneys,
} from '@applejack/travel';
import { Characters, Travellers } from '@applejack/characters';
import { onTestFinished } from 'vitest';
import { MODULES } from '../modules.ts';
import { townOf } from './town.fixture.ts';

const NAMES = ['main', 'north', 'east'];
const routesFrom = (from) =>
  Object.fromEntries(
    [...NAMES, 'nowhere']
      .filter((world) => world !== from)
      .flatMap((world) => [
        [world, { place: 'bank', world, arrival: 'shop' }],
        [`${world}-ferry`, { place: 'bank', world, fare: 30 }],
        [`${world}-lost`, { place: 'bank', world, arrival: 'moon' }],
      ]),
  );

/** Three worlds that share a register. `wrap` can put faults between a world and it. */
export async function bootWorlds(options = {}, wrap = (port) => port) {
  const worlds = { register: memoryJourneys(), games: {}, down: new Set() };
  const storages = {};
  let bootCount = 0;

  function townFor(name) {
    const { settings, content, ...rest } = options[name] ?? {};
    const town = townOf(MODULES);
    const searchJournal = (search) => worlds.games[name].admin.query(JournalQuery, search);
    return {
      ...town,
      ...rest,
      content: { ...town.content, ...content },
      settings: { ...town.settings, travel: { routes: routesFrom(name) }, ...settings },
      ports: [
        supplyPort(JourneyRegister, wrap(worlds.register.of(name), name)),
        supplyPort(ConsoleHost, { searchJournal }),
      ],
    };
  }

  /** Starts a world on what it has stored, or as a restore of these journal entries would. */
  async function start(name, entries) {
    if (entries) storages[name] = new MemoryStorage();
    if (entries?.length)
      await storages[name].append({ entries, worldTimeMs: entries.at(-1).worldTimeMs });
    const game = await bootGame({ ...townFor(name), storage: storages[name], seed: ++bootCount });
    worlds.games[name] = game;
    worlds.down.delete(name);
    return game;
  }

  const running = () => NAMES.filter((name) => !worlds.down.has(name));
  async function settle(ms = 0) {
    for (let round = 0; round < 6; round++)
      for (const name of running()) await worlds.games[name].advance(ms);
  }

  for (const name of NAMES) await start(name, []);
  await settle();
  onTestFinished(async () => {
    for (const name of running()) await worlds.games[name].stop();
  });

  /** The same player, in another world. */
  const at = (name, { actor }) => worlds.games[name].as(actor);
  return Object.assign(worlds, {
    at,
    settle,
    start,
    async stop(name) {
      worlds.down.add(name);
      await worlds.games[name].stop();
    },
    async go(player, from, route, name) {
      await at(from, player).run('characters.select', { characterId: player.characterId });
      await worlds.games[from].admin.run('world.teleport', {
        characterId: player.characterId,
        place: 'bank',
      });
      const { journeyId } = await at(from, player).run(Depart, { route, name });
      await settle();
      return journeyId;
    },
    whereIs: ({ characterId }) =>
      running().filter(
        (name) =>
          worlds.games[name].service(Characters).get(characterId) &&
          !worlds.games[name].service(Travellers).isAway(characterId),
      ),
    refusalOf: async (player, name = 'main') =>
      (await at(name, player).query(WhereaboutsQuery)).characters.find(
        ({ characterId }) => characterId === player.characterId,
      )?.refusal?.code,
    moneyOf(name, { characterId }) {
      const economy = worlds.games[name].service(Economy);
      return [economy.cashOf(characterId), economy.balanceOf(bankAccount(characterId))];
    },
    stacksOf: (name, { characterId }) =>
      worlds.games[name].service(Inventory).allIn(carriedId(characterId)),
    audit: () =>
      auditWorlds({
        names: NAMES,
        journeys: worlds.register.all(),
        load: (name, receive) => storages[name].load(receive),
      }),
  });
}
