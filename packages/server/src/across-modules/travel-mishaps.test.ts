import { Characters } from '@applejack/characters';
import { Economy, MINT } from '@applejack/economy';
import { CallOff, Corrected, Depart, WorldsQuery, memoryJourneys } from '@applejack/travel';
import { expect, test } from 'vitest';
import { bootWorlds } from './worlds.fixture.ts';

const NAMES = ['main', 'north', 'east'];

async function withAda() {
  const worlds = await bootWorlds();
  return { worlds, ada: await worlds.games.main.join('Ada') };
}

async function restore(worlds, name, backup) {
  await worlds.stop(name);
  await worlds.start(name, backup);
}

test('a world that is restored to before a departure gives up its copy, and says so', async () => {
  const { worlds, ada } = await withAda();
  const backup = [...worlds.games.main.journal];
  await worlds.go(ada, 'main', 'north');
  await worlds.go(ada, 'north', 'east');
  await restore(worlds, 'main', backup);
  expect(await worlds.audit()).toEqual([
    expect.stringMatching(/Ada .* belongs in east, but main has a copy/),
  ]);

  await worlds.settle();
  const { main } = worlds.games;
  expect([worlds.whereIs(ada), worlds.moneyOf('main', ada), await worlds.audit()]).toEqual([
    ['east'],
    [0, 0],
    [],
  ]);
  expect(main.facts(Corrected)[0].removed).toContainEqual({
    name: 'economy',
    contents: { decimals: 0, cash: 2000, bank: 0 },
  });
  expect((await main.admin.query(WorldsQuery)).corrections).toMatchObject([
    { name: 'Ada', holder: 'east' },
  ]);
  await worlds.go(ada, 'east', 'main');
  expect(worlds.moneyOf('main', ada)).toEqual([2000, 0]);
});

test('an outdated copy cannot be played, even before it is put right', async () => {
  let isSlow = false;
  const worlds = await bootWorlds({}, (port) => ({
    ...port,
    find: (ids) => (isSlow ? new Promise(() => undefined) : port.find(ids)),
  }));
  const ada = await worlds.games.main.join('Ada');
  const backup = [...worlds.games.main.journal];
  await worlds.go(ada, 'main', 'north');
  isSlow = true;
  await restore(worlds, 'main', backup);
  expect(
    await worlds.at('main', ada).attempt('characters.select', { characterId: ada.characterId }),
  ).toMatchObject({
    message: expect.stringContaining('brought up to date'),
  });
});

test('a world that is restored to before an arrival lets the traveller in again', async () => {
  const { worlds, ada } = await withAda();
  await worlds.go(ada, 'main', 'north');
  await restore(worlds, 'north', []);
  expect(await worlds.audit()).toEqual([
    expect.stringMatching(/arrived in north, and is missing there/),
  ]);
  await worlds.settle();
  expect([worlds.whereIs(ada), worlds.moneyOf('north', ada), await worlds.audit()]).toEqual([
    ['north'],
    [2000, 0],
    [],
  ]);
});

test('a copy from before a round trip is replaced by what came back', async () => {
  const { worlds, ada } = await withAda();
  const backup = [...worlds.games.main.journal];
  await worlds.go(ada, 'main', 'north');
  worlds.games.north.service(Economy).charge(ada.characterId, 1500, 'test');
  await worlds.go(ada, 'north', 'main');
  await restore(worlds, 'main', backup);
  await worlds.settle();
  expect([worlds.moneyOf('main', ada), worlds.stacksOf('main', ada).length]).toEqual([[500, 0], 1]);
});

test('rewinding the world in which a traveller was deleted brings it back', async () => {
  const { worlds, ada } = await withAda();
  await worlds.go(ada, 'main', 'north');
  const backup = [...worlds.games.north.journal];
  await worlds.at('north', ada).run('characters.delete', { characterId: ada.characterId });
  await worlds.settle();
  await restore(worlds, 'north', backup);
  await worlds.settle();
  await worlds.go(ada, 'north', 'main');
  expect([worlds.whereIs(ada), worlds.moneyOf('main', ada)]).toEqual([['main'], [2000, 0]]);
});

test("the worlds' backups, of different ages, rebuild a register that was lost", async () => {
  const { worlds, ada } = await withAda();
  const backups = { main: [...worlds.games.main.journal], east: [] };
  await worlds.go(ada, 'main', 'north');
  await worlds.go(ada, 'north', 'east');
  backups.north = [...worlds.games.north.journal];
  for (const name of NAMES) await worlds.stop(name);
  worlds.register = memoryJourneys();
  for (const name of NAMES) {
    await worlds.start(name, backups[name]);
    await worlds.settle();
  }
  expect([worlds.whereIs(ada), worlds.moneyOf('east', ada), await worlds.audit()]).toEqual([
    ['east'],
    [2000, 0],
    [],
  ]);
});

test('in a world that began as a copy of another, a twin is neither lost nor doubled', async () => {
  const { worlds, ada } = await withAda();
  await restore(worlds, 'north', [...worlds.games.main.journal]);
  await worlds.go(ada, 'main', 'north');
  expect(await worlds.refusalOf(ada)).toBe('travel.twin');
  await worlds.go(ada, 'north', 'east');
  expect(worlds.whereIs(ada)).toEqual(['main', 'north']);
  expect(['main', 'north'].map((name) => worlds.moneyOf(name, ada)[0])).toEqual([2000, 2000]);
});

test.each([1, 2, 3])(
  'crashes, failed writes and lost answers at any step leave each traveller in one world (seed %i)',
  async (seed) => {
    let state = seed;
    const dice = (bound) => (state = (state * 48_271) % 2_147_483_647) % bound;
    let isRough = false;
    let failureCount = 0;
    const lives = {};
    /** A call fails before or after it takes effect. One from a process that has died does nothing. */
    const flaky =
      (call, name) =>
      async (...parameters) => {
        const life = lives[name];
        const fate = isRough ? dice(6) : -1;
        await Promise.resolve();
        if (life !== lives[name]) return new Promise(() => undefined);
        const answer = fate === 0 ? undefined : await call(...parameters);
        if (fate !== 0 && fate !== 1) return answer;
        failureCount++;
        throw new Error('The connection was lost.');
      };
    const worlds = await bootWorlds({}, (port, name) => ({
      ...port,
      ...Object.fromEntries(
        ['post', 'change', 'luggageOf'].map((key) => [key, flaky(port[key], name)]),
      ),
    }));
    const { games } = worlds;
    const players = [
      await games.main.join('Ada'),
      await games.main.join('Bo'),
      await games.main.join('Cy'),
    ];
    await games.east.admin.run('accounts.admit', { accountId: players[0].actor.id, name: 'Ada' });
    await games.east.admin.run('accounts.ban', { account: players[0].actor.id });

    isRough = true;
    let departureCount = 0;
    for (let turn = 0; turn < 120; turn++) {
      const [player, name] = [players[dice(3)], NAMES[dice(3)]];
      const { characterId } = player;
      const [from = name] = worlds.whereIs(player);
      const kind = dice(10);
      if (kind === 0) {
        lives[name] = turn;
        await games[name].crash();
      } else if (kind === 1) await worlds.at(name, player).attempt(CallOff, { characterId });
      else if (kind < 6) await games[name].advance(dice(2) * 300);
      else {
        await worlds.at(from, player).attempt('characters.select', { characterId });
        if ((await worlds.at(from, player).attempt(Depart, { route: name })).ok) departureCount++;
      }
      for (const each of players) expect(worlds.whereIs(each).length).toBeLessThan(2);
    }
    isRough = false;
    await worlds.settle(10_000);

    expect(Math.min(departureCount, failureCount)).toBeGreaterThan(9);
    for (const player of players) {
      const [name, ...others] = worlds.whereIs(player);
      expect([
        others,
        worlds.moneyOf(name, player),
        worlds.stacksOf(name, player)[0].count,
      ]).toEqual([[], [2000, 0], 5]);
      expect(games[name].service(Characters).ofAccount(player.actor.id)).toHaveLength(1);
    }
    expect(NAMES.reduce((sum, name) => sum - games[name].service(Economy).balanceOf(MINT), 0)).toBe(
      6000,
    );
    expect([await worlds.audit(), NAMES.flatMap((name) => games[name].facts(Corrected))]).toEqual([
      [],
      [],
    ]);
  },
);
