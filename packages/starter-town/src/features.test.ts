import { fileURLToPath } from 'node:url';
import { Commands, Content, Views } from '@applejack/core';
import { ShopKind } from '@applejack/commerce';
import { readDocument, readFolderFiles } from '@applejack/plugin-host';
import { MODULES } from '@applejack/server';
import { bootGame } from '@applejack/testing';
import { World } from '@applejack/world';
import { expect, test } from 'vitest';
import { starterTown } from './index.ts';
import { STARTER_PLUGINS as plugins } from './plugins.fixture.ts';

const files = await readFolderFiles(fileURLToPath(starterTown));
const { value } = await readDocument(
  fileURLToPath(new URL('applejack.yaml', starterTown)),
  'applejack.yaml',
);
const settings = Object.fromEntries(Object.entries(value).filter(([name]) => name !== 'server'));

const needs = (Module, id) =>
  new Module().dependsOn.some((each) => each.id === id || needs(each, id));
const withDependents = (id) =>
  MODULES.filter((each) => each.id === id || needs(each, id)).map((each) => each.id);
const CAN_GO = MODULES.map(({ id }) => id).filter(
  (id) => !['accounts', 'characters', 'server', 'world'].includes(id),
);

const bootTown = (options) =>
  bootGame({
    modules: MODULES,
    plugins,
    settings: { ...settings, economy: { startingCash: 50_000 } },
    assets: files.assets,
    content: Object.fromEntries(files.content.map(({ file, value }) => [file, value])),
    ...options,
  });

function goTo(game, { characterId }, place) {
  game.service(World).teleport(characterId, game.service(World).spotAt(place));
  return game.advance(100);
}

/** Leaves rows in the tables of every module. */
async function settle(game) {
  const [ada, bo] = [await game.join('Ada'), await game.join('Bo')];
  const at = async (player, place, command, input) => {
    await goTo(game, player, place);
    return player.run(command, input);
  };
  await at(ada, 'job-centre', 'jobs.join', { job: 'chef' });
  await game.admin.run('jobs.assign', { characterId: bo.characterId, job: 'officials.mayor' });
  await at(ada, 'general-store', 'commerce.buy', { shop: 'general-store', item: 'frying-pan' });
  await at(ada, 'bank', 'economy.deposit', { amount: 300 });
  await at(ada, 'dealership', 'vehicles.buy', { model: 'hatchback' });
  const door = game.service(World).door('home-1-front');
  game
    .service(World)
    .teleport(ada.characterId, { x: door.x + door.width / 2, y: door.y + door.height + 0.5 });
  await game.advance(100);
  await ada.run('property.buy', { doorId: door.id });
  await bo.run('law.issue-warrant', { characterId: ada.characterId, kind: 'arrest' });
  await bo.run('campaigns.open', { system: 'duality', name: 'Heist' });
  await game.advance(60_000);
  return [ada, bo];
}

/** Visits every place, tries all that is offered there, and reads every view. Gives how much succeeded. */
async function play(game, player) {
  let doneCount = 0;
  const note = (what, outcome) => {
    expect(outcome.code ?? '', what).not.toMatch(/^core\.(internal|unknown-)/);
    doneCount += Number(outcome.ok);
  };
  for (const { name } of game.service(World).places()) {
    await goTo(game, player, name);
    const { targets } = await player.view('world.interactions');
    for (const action of targets
      .flatMap(({ actions }) => actions)
      .filter(({ type }) => type === 'command'))
      note(action.name, await player.attempt(action.name, action.input));
  }
  for (const { name } of game.service(Views).list())
    note(name, await game.kernel.readView(player.actor, name));
  await player.run('world.walk', { place: 'plaza' });
  await game.advance(11 * 60_000);
  return doneCount;
}

const tablesOf = (game, ids) =>
  Object.fromEntries(
    Object.entries(game.kernel.snapshot()).filter(([name]) => ids.includes(name.split('.')[0])),
  );

test.each(CAN_GO)(
  'with %s switched off the town is played, and its data is whole when it returns',
  async (id) => {
    const off = withDependents(id);
    const game = await bootTown();
    const [ada] = await settle(game);
    const belongings = () =>
      Promise.all(
        ['vehicles.owned', 'economy.wallet', 'inventory.carried', 'property.owned'].map((view) =>
          ada.view(view),
        ),
      );
    const owned = await belongings();
    await game.restart({ disabledModules: off });
    const stored = tablesOf(game, off);
    expect(game.logs.filter(({ level }) => level === 'warn')).toMatchObject([
      { message: expect.stringMatching(/^Switched off/) },
    ]);
    expect(
      game
        .service(Commands)
        .list()
        .filter(({ name }) => off.includes(name.split('.')[0])),
    ).toEqual([]);

    const cy = await game.join('Cy');
    expect(await play(game, cy)).toBeGreaterThan(5);
    expect(tablesOf(game, off)).toEqual(stored);

    await game.restart({ disabledModules: [] });
    await ada.enter();
    expect(await belongings()).toEqual(owned);
    await cy.enter();
    await goTo(game, cy, 'grocery');
    await cy.run('commerce.buy', { shop: 'grocery', item: 'bread' });
    await game.stop();
  },
);

test('without needs and vehicles, food is still sold, and fuel is not', async () => {
  const game = await bootTown({ disabledModules: ['needs', 'vehicles'] });
  const sold = game
    .service(Content)
    .open(ShopKind)
    .all()
    .flatMap(({ wares }) => wares.map(({ item }) => item));
  expect(sold).toContain('bread');
  expect(sold).not.toContain('fuel-can');
  await game.stop();
});
