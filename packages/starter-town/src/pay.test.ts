import { readFileSync } from 'node:fs';
import { Clock } from '@applejack/core';
import { World } from '@applejack/world';
import { expect, test } from 'vitest';
import { bootTown } from './town.fixture.ts';

const HOUR_MS = 3_600_000;
/** What a person takes to read a window and press its button. */
const PRESS_MS = 2000;

/** A character in a town of its own, who walks everywhere and never eats. */
async function newcomer() {
  const town = await bootTown('starter', undefined, ['needs']);
  const { game } = town;
  const player = await game.join('Ada');
  const press = async (name, input?) => {
    const value = await player.run(name, input);
    await game.advance(PRESS_MS);
    return value;
  };
  const goTo = async (target) => {
    const { arrivesInMs } = await player.run('world.walk', target);
    await game.advance(arrivesInMs + 100);
  };
  const take = async (job) => {
    await goTo({ place: 'job-centre' });
    await press('jobs.join', { job });
  };
  return { ...town, player, press, goTo, take };
}

/** Each path does its set-up, such as buying tools, and gives one round of its work. */
const strolling = (job?) => async (ada) => {
  if (job) await ada.take(job);
  return async () => {
    for (const place of ['plaza', 'bank']) await ada.goTo({ place });
    await ada.press('chat.say', { text: 'Good evening' });
    await ada.game.advance(30_000);
  };
};

/** It buys what the first recipe needs, and what the later ones do not get from those before. */
const making =
  (...steps) =>
  async (ada) => {
    const { game, player, press, goTo, wares, stackOf } = ada;
    const recipes = steps.map(([id, batch]) => ({
      ...ada.recipes.find((recipe) => recipe.id === id),
      batch,
    }));
    const { job, station, products } = recipes.at(-1);
    if (job) await ada.take(job);
    const best = (item, price, sign) =>
      wares
        .filter((ware) => ware.item === item && ware[price])
        .filter(({ shop }) => shop.jobs?.includes(job) ?? true)
        .sort((a, b) => sign * (a[price] - b[price]))[0].shop;
    const buy = async (item, count) => {
      const shop = best(item, 'buyPrice', 1);
      await goTo({ place: shop.place });
      await press('commerce.buy', { shop: shop.id, item, count });
    };
    const { name: place } = game
      .service(World)
      .places()
      .find(({ kind, name }) => kind === station || name === station);
    const made = recipes.flatMap((recipe) => recipe.products.map(({ item }) => item));
    for (const { item } of recipes.flatMap(({ tools }) => tools)) await buy(item, 1);

    return async () => {
      for (const { ingredients, batch } of recipes)
        for (const { item, count } of ingredients)
          if (!made.includes(item)) await buy(item, count * batch);
      await goTo({ place });
      for (const { id, seconds, batch } of recipes) {
        await player.run('crafting.craft', { recipe: id, count: batch });
        await game.advance(seconds * batch * 1000 + PRESS_MS);
      }
      for (const { item } of products) {
        const shop = best(item, 'sellPrice', -1);
        await goTo({ place: shop.place });
        while (!stackOf(player, item).startsWith('no '))
          await press('commerce.sell', { shop: shop.id, stackId: stackOf(player, item) });
      }
    };
  };

async function runErrand({ player, press, goTo }, route) {
  await press('errands.take', { route });
  for (let isDone = false; !isDone;) {
    const [{ x, y }] = (await player.view('world.markers')).markers;
    await goTo({ x, y });
    ({ isDone } = await press('errands.finish-stop'));
  }
}

const delivering = (route) => async (ada) => async () => {
  await ada.goTo({ place: 'plaza' });
  await runErrand(ada, route);
};

async function driving(ada) {
  const { player, press, goTo } = ada;
  await goTo({ place: 'dealership' });
  const { vehicleId } = await press('vehicles.buy', { model: 'hatchback' });
  await press('vehicles.drive', { vehicleId });
  return async () => {
    for (let fares = 0; fares < 10; fares++) await runErrand(ada, 'errands.taxi');
    await goTo({ place: 'fuel-station' });
    await player.run('vehicles.refuel', { vehicleId });
  };
}

async function printing({ game, player, press, goTo, stackOf }) {
  await game.admin.run('economy.grant', { characterId: player.characterId, amount: 1000 });
  await goTo({ place: 'pawn-shop' });
  for (const [model, limit] of [
    ['contraband.money-printer', 2],
    ['contraband.drug-lab', 5],
  ])
    for (let count = 0; count < limit; count++) {
      await press('contraband.buy', { model });
      await press('inventory.use', { stackId: stackOf(player, model) });
    }
  return async () => {
    await press('chat.say', { text: 'Nothing to see here' });
    for (const { kind, id } of (await player.view('world.things')).things)
      if (kind === 'contraband.machine')
        await player.attempt('contraband.refill', { machineId: id });
    await game.advance(60_000);
  };
}

const PATHS = {
  'Idle, in any job': async (ada) => {
    await ada.take('chef');
    await ada.game.advance(900_000);
    return () => ada.game.advance(60_000);
  },
  'A citizen who only talks': strolling(),
  'A chef who only talks': strolling('chef'),
  'A police officer': strolling('officials.officer'),
  'Picking apples': making(['pick-apples', 10]),
  'The post round, on foot': delivering('errands.post'),
  'Shop supplies, on foot': delivering('errands.supplies'),
  'A taxi, after fuel': driving,
  'A chef making burgers': making(['burger', 10]),
  'A pharmacist making tonic': making(['tonic', 10]),
  'A mechanic making engine parts': making(['steel', 8], ['engine-part', 4]),
  'A supplier making brandy': making(['apple-juice', 10], ['applejack', 5]),
  'Every printer and lab, undisturbed': printing,
};

async function payPerHour(path) {
  const ada = await newcomer();
  const now = () => ada.game.service(Clock).now();
  const cash = async () => (await ada.player.view('economy.wallet')).cash;
  const round = await path(ada);
  const [startMs, startCash] = [now(), await cash()];
  while (now() - startMs < HOUR_MS) await round();
  const pay = ((await cash()) - startCash) * (HOUR_MS / (now() - startMs));
  await ada.game.stop();
  return Math.round(pay / 100) * 100;
}

const README = readFileSync(new URL('../README.md', import.meta.url), 'utf8');
const STATED = Object.fromEntries(
  [...README.matchAll(/^\| (.+?) +\| \$([\d,]+) +\|$/gm)].map(([, name, pay]) => [
    name,
    Number(pay.replace(',', '')),
  ]),
);

test.for(Object.keys(PATHS))('%s: the README has its pay', { tags: 'long' }, async (name) => {
  const pay = await payPerHour(PATHS[name]);
  // Errands draw their stops at random.
  expect(Math.abs(pay - STATED[name]), `It pays ${pay}`).toBeLessThanOrEqual(pay / 10);
});

test('work clearly beats idling, and a home takes three hours of the best pay', async () => {
  expect(Object.keys(STATED)).toEqual(Object.keys(PATHS));
  const [idle, citizen, chef, , , ...work] = Object.values(STATED);
  expect(idle).toBe(0);
  expect(Math.min(...work)).toBeGreaterThan(Math.max(5 * citizen, 1.5 * chef));

  const { game } = await bootTown();
  const { cash } = await (await game.join('Ada')).view('economy.wallet');
  const prices = game
    .service(World)
    .doors()
    .flatMap(({ id, properties }) => (id.startsWith('home-') ? (properties.price ?? []) : []));
  expect(new Set(prices).size).toBeGreaterThan(3);
  expect((Math.min(...prices) - cash) / Math.max(...work)).toBeGreaterThan(3);
  await game.stop();
});
