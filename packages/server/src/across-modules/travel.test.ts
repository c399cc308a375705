import {
  Appearances,
  Characters,
  Health,
  defineLuggage,
  syncCharacterData,
} from '@applejack/characters';
import { EventBus, Store, defineTable } from '@applejack/core';
import { Economy, MINT, MovingMoney, bankAccount, cashAccount } from '@applejack/economy';
import { Equipment, Inventory, bagId, carriedId, claimBoxId } from '@applejack/inventory';
import { Jobs } from '@applejack/jobs';
import { Law } from '@applejack/law';
import { Needs } from '@applejack/needs';
import { Properties } from '@applejack/property';
import { bootGame } from '@applejack/testing';
import { Arriving, CallOff, Depart, Departing, TravelModule, WorldsQuery } from '@applejack/travel';
import { Vehicles } from '@applejack/vehicles';
import { World } from '@applejack/world';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { codeOf, pluginThat } from './town.fixture.ts';
import { bootWorlds } from './worlds.fixture.ts';

const GOODS = {
  'goods.yaml': {
    items: {
      sack: { name: 'Sack', weight: 0, bag: { slots: 4, maxWeight: 10 } },
      pie: { name: 'Pie', weight: 0, shelfLifeMinutes: 10 },
      cap: { name: 'Cap', weight: 0, equip: { slot: 'head' } },
    },
    jobs: {
      pilot: {
        name: 'Pilot',
        salary: 0,
        grades: [
          { id: 'a', name: 'A' },
          { id: 'b', name: 'B' },
        ],
      },
    },
  },
};
const plugin = (initialize) =>
  class extends pluginThat(() => undefined) {
    initialize = initialize;
  };
const guard = (event, check) =>
  plugin(
    (services) =>
      void services.getRequiredService(EventBus).subscribe(event, (fact) => check(fact, services)),
  );

async function withAda(options) {
  const worlds = await bootWorlds(options);
  const ada = await worlds.games.main.join('Ada');
  return { worlds, ...worlds.games, ada, id: ada.characterId };
}

function equip(main, id) {
  const inventory = main.service(Inventory);
  for (const item of ['sack', 'cap']) inventory.add(carriedId(id), { item, count: 1 }, 'test');
  const [, sack, cap] = inventory.contents(carriedId(id));
  inventory.add(bagId(sack.id), { item: 'pie', count: 1, metadata: { baker: 'Bo' } }, 'test');
  main.service(Equipment).equip(id, cap.id);
  main.service(Jobs).hire(id, 'pilot');
  main.service(Jobs).setGrade(id, 'pilot', 'b');
  main.service(Economy).transfer(cashAccount(id), bankAccount(id), 500, 'test');
}

test('a character takes its looks, money, needs, jobs and all that it carries, and gets no second start', async () => {
  const { worlds, main, north, ada, id } = await withAda({
    main: { content: GOODS },
    north: { content: GOODS },
  });
  equip(main, id);
  await north.advance(100_000);
  await main.advance(60_000);
  main.service(Health).damage(id, 40, 'test');
  main.service(Characters).describe(id, 'Tall.');
  const stateIn = (game) => [
    game.service(Characters).get(id).name,
    game.service(Characters).descriptionOf(id),
    game.service(Appearances).of(id),
    game.service(Health).get(id),
    game
      .service(Needs)
      .levelsOf(id)
      .map(({ value }) => value),
    game.service(Jobs).positionIn(id, 'pilot')?.grade.id,
    game.service(Equipment).in(id, 'head')?.id,
  ];
  const [before, stacks] = [stateIn(main), worlds.stacksOf('main', ada)];
  expect(before).not.toContain(undefined);

  await worlds.go(ada, 'main', 'north-ferry');
  expect(worlds.whereIs(ada)).toEqual(['north']);
  expect(stateIn(north)).toEqual(before);
  expect(worlds.stacksOf('north', ada)).toEqual(
    stacks.map((each) => ({ ...each, spoilsAtMs: each.spoilsAtMs && each.spoilsAtMs + 40_000 })),
  );
  expect([worlds.moneyOf('main', ada), worlds.moneyOf('north', ada)]).toEqual([
    [0, 0],
    [1470, 500],
  ]);
  expect([main, north].map((game) => game.service(Economy).balanceOf(MINT))).toEqual([0, -1970]);
  expect([worlds.stacksOf('main', ada), main.service(Jobs).holdersOf('pilot')]).toEqual([[], []]);
  expect(await worlds.audit()).toEqual([]);
});

test('what other worlds do not know is kept, and survives the trip back', async () => {
  const Scores = defineTable({
    name: 'house-rules.scores',
    row: z.object({ id: z.string(), score: z.int() }),
  });
  let scores;
  const darts = plugin((services) => {
    scores = services.getRequiredService(Store).open(Scores);
    syncCharacterData(services, {
      owner: 'house-rules',
      characterIds: () => [],
      luggage: defineLuggage({
        schema: z.int(),
        pack(id) {
          const score = scores.get(id)?.score;
          scores.delete(id);
          return score;
        },
        unpack: (id, score) => void scores.put({ id, score }),
      }),
    });
  });
  const { worlds, main, north, ada, id } = await withAda({
    main: {
      content: GOODS,
      plugins: [darts],
      settings: { economy: { currency: { decimals: 2 }, startingCash: 2055 } },
    },
    east: { disabledModules: ['commerce', 'crafting', 'inventory', 'law', 'property', 'vehicles'] },
  });
  equip(main, id);
  main.service(Store).transact('test', () => scores.put({ id, score: 180 }));
  const stacks = worlds.stacksOf('main', ada);

  await worlds.go(ada, 'main', 'north');
  expect([worlds.moneyOf('north', ada), scores.get(id)]).toEqual([[15, 5], undefined]);
  expect(
    north
      .service(Jobs)
      .positionsOf(id)
      .map(({ job }) => job.id),
  ).toEqual(['citizen']);
  await worlds.go(ada, 'north', 'east');
  await worlds.go(ada, 'east', 'main');
  expect(worlds.stacksOf('main', ada)).toEqual(stacks);
  expect([worlds.moneyOf('main', ada), scores.get(id).score]).toEqual([[1555, 500], 180]);
  expect(main.service(Jobs).positionIn(id, 'pilot').grade.id).toBe('b');
});

test('money that an account has no room for waits until it has', async () => {
  const { worlds, north, ada, id } = await withAda({
    north: { settings: { economy: { startingCash: 0, maxBalance: 1500 } } },
  });
  await worlds.go(ada, 'main', 'north');
  expect(worlds.moneyOf('north', ada)).toEqual([1500, 0]);
  north.service(Economy).charge(id, 1000, 'test');
  await worlds.at('north', ada).run('characters.select', { characterId: id });
  expect(worlds.moneyOf('north', ada)).toEqual([1000, 0]);
});

test('a local job stays with its world', async () => {
  const local = { settings: { jobs: { localJobs: ['cook'] } } };
  const { worlds, main, north, east, ada, id } = await withAda({ main: local });
  main.service(Jobs).hire(id, 'cook');
  await worlds.go(ada, 'main', 'north');
  expect([main, north].map((game) => game.service(Jobs).holdersOf('cook'))).toEqual([[id], []]);
  north.service(Jobs).hire(id, 'cook');
  await worlds.go(ada, 'north', 'main');
  main.service(Jobs).dismiss(id, 'cook', 'test');
  await worlds.go(ada, 'main', 'east');
  expect([main, east].map((game) => game.service(Jobs).holdersOf('cook'))).toEqual([[], [id]]);
});

test('its home, vehicle, name, slot and gifts wait for one who is away, and so does its tax', async () => {
  const { worlds, main, ada, id } = await withAda({
    main: {
      settings: {
        characters: { maxPerAccount: 1 },
        jobs: { paydaySeconds: 10 },
        property: { absentPaydays: 2 },
      },
    },
  });
  main.service(Economy).pay(id, 10_000, 'test');
  await ada.run('property.buy', { doorId: 'front' });
  main.service(Vehicles).buy(id, 'kart');
  const [cash] = worlds.moneyOf('main', ada);
  await worlds.go(ada, 'main', 'north');

  const bo = await main.join('Bo');
  expect([
    await codeOf(ada, 'characters.select', { characterId: id }),
    await codeOf(ada, 'characters.delete', { characterId: id }),
    await codeOf(ada, 'characters.create', { name: 'Second' }),
    (await ada.view('characters.list')).characters,
  ]).toEqual(['characters.away', 'characters.away', 'characters.too-many', []]);
  expect(main.service(Characters).named('Ada').id).toBe(id);
  main.service(Economy).transfer(cashAccount(bo.characterId), bankAccount(id), 7, 'test');
  expect(main.service(Inventory).deliver(id, { item: 'ring', count: 1 }, 'test')).toBe(
    claimBoxId(id),
  );
  await main.advance(55_000);

  await worlds.go(ada, 'north', 'main');
  expect(worlds.moneyOf('main', ada)).toEqual([cash, 7]);
  expect([
    main.service(Properties).ownedBy(id).length,
    main.service(Vehicles).ownedBy(id).length,
  ]).toEqual([1, 1]);
  await ada.enter();
  await main.advance(30_000);
  expect(
    main.journal.flatMap(({ facts }) => facts).filter(([name]) => name === 'property.taxed'),
  ).toHaveLength(3 + 2);
});

test.each([
  ['downed', (main, id) => main.service(Health).damage(id, 100, 'test'), 'characters.downed'],
  [
    'wanted',
    (main, id) =>
      main.service(Law).issueWarrant({ characterId: id, kind: 'arrest', grounds: 'Theft' }),
    'law.cannot-travel',
  ],
  ['restrained', (main, id) => main.service(Law).restrain(id), 'law.restrained'],
  ['jailed', (main, id) => main.service(Law).jail(id, { seconds: 60 }), 'law.jailed'],
  [
    'frozen',
    (main, id) => main.service(Economy).setFrozen(cashAccount(id), true),
    'economy.account-frozen',
  ],
  [
    'elsewhere',
    (main, id) => main.service(World).teleport(id, { x: 20, y: 0.5 }),
    'world.not-there',
  ],
])('one who is %s cannot leave', async (_, arrange, code) => {
  const { worlds, main, ada, id } = await withAda();
  arrange(main, id);
  expect(await codeOf(ada, Depart.name, { route: 'north' })).toBe(code);
  expect([worlds.whereIs(ada), worlds.moneyOf('main', ada)]).toEqual([['main'], [2000, 0]]);
});

test('a plugin can veto a departure, and an unknown route or an unpaid fare is refused', async () => {
  const veto = guard(Departing, ({ to, cancel }) => to === 'north' && cancel('Storm.'));
  const { ada } = await withAda({
    main: { plugins: [veto], settings: { economy: { startingCash: 29 } } },
  });
  const codes = [];
  for (const route of ['north', 'constructor', 'east-ferry'])
    codes.push(await codeOf(ada, Depart.name, { route }));
  expect(codes).toEqual(['core.cancelled', 'travel.unknown-route', 'economy.insufficient-funds']);
});

const admit = (game, { actor }) =>
  game.admin.run('accounts.admit', { accountId: actor.id, name: 'Ada' });
const noGems = guard(Arriving, ({ characterId, cancel }, services) => {
  if (services.getRequiredService(Inventory).countOf(carriedId(characterId), 'gem'))
    cancel('No gems.');
});

test.each([
  [
    'a ban',
    'accounts.banned',
    async (north, ada) => {
      await admit(north, ada);
      await north.admin.run('accounts.ban', { account: ada.actor.id });
    },
  ],
  [
    'a mute',
    'accounts.muted',
    async (north, ada) => {
      await admit(north, ada);
      await north.admin.run('accounts.mute', { account: ada.actor.id });
    },
  ],
  [
    'full slots',
    'characters.too-many',
    async (north, ada) => {
      await admit(north, ada);
      for (const name of ['B', 'C', 'D', 'E', 'F'])
        north.service(Characters).create(ada.actor.id, `${name}eth`);
    },
  ],
  [
    'a name that looks the same',
    'characters.name-taken',
    async (north) => {
      await north.admin.run('accounts.admit', { accountId: 'other', name: 'Other' });
      north.service(Characters).create('other', 'Аdа');
    },
  ],
  ["a plugin's veto", 'core.cancelled', (north) => north.loadPlugin(noGems)],
])('a journey that is refused for %s comes home whole, with its fare', async (_, code, arrange) => {
  const { worlds, main, north, ada, id } = await withAda();
  await arrange(north, ada);
  const stacks = worlds.stacksOf('main', ada);
  // No guard at home can strand it.
  await main.loadPlugin(guard(MovingMoney, ({ from, cancel }) => from === MINT && cancel('No.')));
  await worlds.go(ada, 'main', 'north-ferry');
  expect([worlds.whereIs(ada), await worlds.refusalOf(ada)]).toEqual([['main'], code]);
  expect([worlds.moneyOf('main', ada), worlds.stacksOf('main', ada)]).toEqual([[2000, 0], stacks]);
  expect(north.service(Characters).get(id)).toBeUndefined();
});

test('a route to no world, or to no place, comes home at once', async () => {
  const { worlds, ada } = await withAda();
  await worlds.go(ada, 'main', 'nowhere');
  expect(await worlds.refusalOf(ada)).toBe('travel.unknown-world');
  await worlds.go(ada, 'main', 'north-lost');
  expect([worlds.whereIs(ada), await worlds.refusalOf(ada)]).toEqual([
    ['main'],
    'travel.no-arrival',
  ]);
});

test('one whose name is taken is asked for another, and goes by it only there', async () => {
  const { worlds, north, east, ada, id } = await withAda();
  await north.admin.run('accounts.admit', { accountId: 'other', name: 'Other' });
  north.service(Characters).create('other', 'Ada');
  await worlds.go(ada, 'main', 'north');
  await ada.enter();
  expect((await ada.panel('travel.routes')).text).toContain('Your name is taken there');
  await worlds.go(ada, 'main', 'north', 'Ada of Main');
  await worlds.go(ada, 'north', 'east');
  expect([north, east].map((game) => game.service(Characters).get(id).name)).toEqual([
    'Ada of Main',
    'Ada',
  ]);
});

test('a journey to a world that is down waits, and can be called off only while it does', async () => {
  const { worlds, main, ada, id } = await withAda();
  const bo = await main.join('Bo');
  await worlds.stop('north');
  await worlds.go(ada, 'main', 'north-ferry');
  expect(await main.admin.query(WorldsQuery)).toMatchObject({
    journeys: [{ name: 'Ada', from: 'main', to: 'north', state: 'waiting' }],
    worlds: [{ isUp: true }, { name: 'north', isUp: false }, { isUp: true }],
  });
  expect([await worlds.audit(), await codeOf(bo, CallOff.name, { characterId: id })]).toEqual([
    [],
    'travel.not-under-way',
  ]);
  await ada.run(CallOff, { characterId: id });
  await worlds.settle();
  expect([worlds.whereIs(ada), worlds.moneyOf('main', ada)]).toEqual([['main'], [2000, 0]]);

  await worlds.go(ada, 'main', 'north');
  await worlds.start('north');
  await worlds.settle();
  await ada.run(CallOff, { characterId: id });
  await worlds.settle();
  expect(worlds.whereIs(ada)).toEqual(['north']);
});

test('deleting a traveller ends what it left in every world, also in one that is down', async () => {
  const { worlds, main, ada, id } = await withAda();
  main.service(Vehicles).buy(id, 'kart');
  await worlds.go(ada, 'main', 'north');
  await worlds.go(ada, 'north', 'east');
  await worlds.stop('north');
  await worlds.at('east', ada).run('characters.delete', { characterId: id });
  await worlds.start('north');
  await worlds.settle();
  expect(Object.values(worlds.games).flatMap((game) => game.service(Characters).all())).toEqual([]);
  expect([main.service(Vehicles).ownedBy(id), await worlds.audit()]).toEqual([[], []]);
});

test("nothing passes between one account's characters from different worlds", async () => {
  const { worlds, north, ada, id } = await withAda();
  await worlds.go(ada, 'main', 'north');
  const sibling = north.service(Characters).create(ada.actor.id, 'Beth');
  expect(() =>
    north.service(Economy).transfer(cashAccount(id), cashAccount(sibling.id), 1, 'test'),
  ).toThrow(/own characters/);
});

test('a trace names the journey on which money or an item came, and goes on from it in the other world', async () => {
  const { worlds, main, north, ada, id } = await withAda();
  const [{ id: stackId }] = worlds.stacksOf('main', ada);
  const journeyId = await worlds.go(ada, 'main', 'north-ferry');
  const [account, crossing] = [cashAccount(id), { world: 'main', journeyId }];
  expect((await north.admin.query('server.trace-money', { account })).steps).toMatchObject([
    { share: 1970, crossing },
  ]);
  expect((await north.admin.query('server.trace-item', { stackId })).steps).toMatchObject([
    { kind: 'made', crossing },
  ]);

  await worlds.go(ada, 'north', 'main');
  expect(await main.admin.query('server.trace-money', { account, journeyId })).toMatchObject({
    amount: 1970,
    untraced: 0,
    steps: [{ from: MINT, amount: 2000, share: 1970 }],
  });
  expect(
    (await main.admin.query('server.trace-item', { stackId, journeyId })).steps.map(
      ({ reason }) => reason,
    ),
  ).toEqual(['travel.departure', 'inventory.starting-items']);
});

test('on SQLite a route says what it needs, to the player and to the owner', async () => {
  const routes = { ferry: { place: 'harbour', world: 'north' } };
  const game = await bootGame({ modules: [TravelModule], settings: { travel: { routes } } });
  const ada = await game.join('Ada');
  await game.advance(0);
  expect(await ada.attempt(Depart, { route: 'ferry' })).toMatchObject({
    code: 'travel.needs-postgres',
  });
  expect(game.logs.map(({ message }) => message).join()).toMatch(
    /ferry needs PostgreSQL.*ferry leaves from "harbour"/,
  );
  await game.stop();
});
