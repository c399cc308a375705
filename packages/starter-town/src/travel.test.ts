import { fileURLToPath } from 'node:url';
import { supplyPort } from '@applejack/core/host';
import { Jobs } from '@applejack/jobs';
import { readFolderFiles } from '@applejack/plugin-host';
import { MODULES } from '@applejack/server';
import { bootGame } from '@applejack/testing';
import { JourneyRegister, Travel, memoryJourneys } from '@applejack/travel';
import { expect, onTestFinished, test } from 'vitest';
import { starterTown } from './index.ts';
import { STARTER_PLUGINS as plugins } from './plugins.fixture.ts';

const town = await readFolderFiles(fileURLToPath(starterTown));

async function twoTowns() {
  const journeys = memoryJourneys();
  const games = [];
  for (const [name, world] of [
    ['main', 'north'],
    ['north', 'main'],
  ]) {
    const game = await bootGame({
      modules: MODULES,
      plugins,
      seed: games.length + 1,
      assets: town.assets,
      content: Object.fromEntries(town.content.map(({ file, value }) => [file, value])),
      settings: { travel: { routes: { ferry: { place: 'bank', world } } } },
      ports: [supplyPort(JourneyRegister, journeys.of(name))],
    });
    onTestFinished(() => game.stop());
    await game.advance(0);
    games.push(game);
  }
  async function cross(from, { characterId }) {
    from.service(Travel).depart(characterId, 'ferry');
    for (const game of [...games, ...games, ...games]) await game.advance(0);
  }
  return { main: games[0], north: games[1], cross, ann: await games[0].join('Ann') };
}

test("the mayor's office and a rented room stay, and a police job travels", async () => {
  const { main, north, cross, ann } = await twoTowns();
  const { characterId } = ann;
  const jobsIn = (game) =>
    game
      .service(Jobs)
      .positionsOf(characterId)
      .map(({ job }) => job.id);
  for (const job of ['officials.mayor', 'officials.commander'])
    main.service(Jobs).hire(characterId, job);
  await main.admin.run('world.teleport', { characterId, place: 'apartments' });
  await ann.run('apartments.rent');

  await cross(main, ann);
  expect([jobsIn(main), jobsIn(north)]).toEqual([
    ['citizen', 'officials.mayor'],
    ['citizen', 'officials.commander'],
  ]);
  await main.advance(400_000);
  await cross(north, ann);
  await ann.enter();
  await main.admin.run('world.teleport', { characterId, place: 'apartments' });
  expect(await ann.attempt('apartments.enter', { tenantId: characterId })).toMatchObject({
    ok: true,
  });
});

test('unpaid fines, and stolen takings, keep a character in town', async () => {
  const { main, ann } = await twoTowns();
  const { characterId } = ann;
  const bo = await main.join('Bo');
  await main.admin.run('inventory.grant', {
    characterId: bo.characterId,
    item: 'robbery.loot',
    count: 1,
  });
  expect(main.service(Travel).whyNot(bo.characterId, 'ferry').key).toBe('robbery.cannot-travel');

  main.service(Jobs).hire(bo.characterId, 'officials.commander');
  main.service(Jobs).setDuty(bo.characterId, 'officials.commander');
  for (const each of [ann, bo])
    await main.admin.run('world.teleport', { characterId: each.characterId, place: 'bank' });
  await main.admin.run('economy.adjust', { characterId, amount: -2000, reason: 'test' });
  await bo.run('billing.fine', { characterId, amount: 20, reason: 'Litter' });
  expect(main.service(Travel).whyNot(characterId, 'ferry').key).toBe('billing.cannot-travel');
});

test("staff cannot reverse one half of a traveller's money", async () => {
  const { main, north, cross, ann } = await twoTowns();
  await cross(main, ann);
  for (const game of [main, north]) {
    const account = `cash:${ann.characterId}`;
    const { lines } = await game.admin.query('economy.any-statement', { account, limit: 1 });
    const { sequence, from, to, amount } = lines[0];
    expect(
      await game.admin.attempt('economy.reverse', { sequence, from, to, amount }),
    ).toMatchObject({ code: 'economy.reversal-of-journey' });
  }
});
