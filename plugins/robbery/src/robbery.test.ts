import { Health } from '@applejack/characters';
import { Economy } from '@applejack/economy';
import { Equipment, Inventory, carriedId } from '@applejack/inventory';
import { Jobs } from '@applejack/jobs';
import { Law, evidenceId } from '@applejack/law';
import { bootGame } from '@applejack/testing';
import { World } from '@applejack/world';
import { expect, test } from 'vitest';
import { HoldUpFailed, LOOT_ITEM } from './contract.ts';
import Robbery from './index.ts';

const STORE = { target: 'robbery.general-store' };
const place = (label, x) => ({ label, x, y: 100, width: 10, height: 10 });
const TOWN = {
  'world.places': { 'general-store': place('Store', 100), 'fuel-station': place('Pumps', 160) },
  'world.prison-points': { cell: { x: 10, y: 10 } },
  items: { knife: { name: 'Knife', weight: 1, category: 'weapon', equip: { slot: 'hand' } } },
  jobs: { guard: { name: 'Guard', salary: 0 } },
};

async function boot(settings = { policeJobs: ['guard'] }) {
  const game = await bootGame({
    plugins: [{ plugin: Robbery, folder: new URL('..', import.meta.url) }],
    content: { 'town.yaml': TOWN },
    settings: { plugins: { robbery: settings } },
  });
  const [rob, cop] = [await game.join('Rob'), await game.join('Cop')];
  const stackOf = ({ characterId }, item) =>
    game
      .service(Inventory)
      .contents(carriedId(characterId))
      .find((stack) => stack.item === item);
  const go = ({ characterId }, x, y = 104) => game.service(World).teleport(characterId, { x, y });
  function arm(player) {
    game.service(Inventory).deliver(player.characterId, { item: 'knife', count: 1 }, 'test');
    game.service(Equipment).equip(player.characterId, stackOf(player, 'knife').id);
  }
  function enlist({ characterId }) {
    game.service(Jobs).hire(characterId, 'guard');
    game.service(Jobs).setDuty(characterId, 'guard');
  }
  go(rob, 106);
  return { game, rob, cop, stackOf, go, arm, enlist, law: game.service(Law) };
}

async function begin(settings) {
  const town = await boot(settings);
  town.arm(town.rob);
  town.enlist(town.cop);
  await town.rob.run('robbery.hold-up', STORE);
  return town;
}

const markersOf = async (player) => (await player.view('world.markers')).markers;
const codeOf = async (player, input = STORE) =>
  (await player.attempt('robbery.hold-up', input)).code;

test('a hold-up needs the clerk, a weapon in the hand, and police who can act', async () => {
  const { game, rob, cop, arm, enlist, go } = await boot();
  expect(await codeOf(cop)).toBe('world.out-of-reach');
  expect(await codeOf(rob)).toBe('robbery.unarmed');
  arm(rob);
  expect(await codeOf(rob)).toBe('robbery.too-few-police');
  enlist(cop);
  go(cop, 106);
  expect(await codeOf(cop)).toBe('robbery.on-duty');
  game.service(Health).damage(cop.characterId, 1000, 'test');
  expect(await codeOf(rob)).toBe('robbery.too-few-police');
  game.service(Health).revive(cop.characterId, 50, 'test');
  expect(await codeOf(rob)).toBeUndefined();
  await game.stop();
});

test('police who have gone idle do not count', async () => {
  const { game, rob, cop, arm, enlist } = await boot();
  arm(rob);
  enlist(cop);
  await game.advance(20 * 60_000);
  expect(await codeOf(rob)).toBe('robbery.too-few-police');
  await game.stop();
});

test('only the police see the shop marked, and then the robber, for a while', async () => {
  const { game, rob, cop, law, enlist, go } = await begin();
  const late = await game.join('Late');
  expect(law.warrantFor(rob.characterId, 'arrest')).toMatchObject({
    grounds: 'Armed robbery: Store',
  });
  expect([await markersOf(rob), await markersOf(late)]).toEqual([[], []]);
  enlist(late);
  expect(await markersOf(late)).toMatchObject([{ label: 'Hold-up: Store', x: 105 }]);
  expect((await rob.view('world.npcs')).npcs).toMatchObject([{ look: { pose: 'hands-up' } }]);
  await game.advance(45_000);
  go(rob, 30);
  expect(await markersOf(cop)).toMatchObject([{ label: 'Suspect: Rob', x: 30 }]);
  await game.advance(45_000);
  expect(await markersOf(cop)).toEqual([]);
  await game.stop();
});

test('the takings become cash once they have cooled, for one who is not wanted', async () => {
  const { game, rob, law, stackOf } = await begin();
  await game.advance(45_000);
  const { amount } = stackOf(rob, LOOT_ITEM).metadata;
  expect(await rob.attempt('robbery.open-loot')).toMatchObject({ code: 'robbery.wanted' });
  law.revokeWarrant(rob.characterId, 'arrest');
  expect(await rob.attempt('robbery.open-loot')).toMatchObject({ code: 'robbery.still-hot' });
  await game.advance(300_000);
  const before = game.service(Economy).cashOf(rob.characterId);
  await rob.run('robbery.open-loot');
  expect(game.service(Economy).cashOf(rob.characterId) - before).toBe(amount);
  expect(await rob.attempt('robbery.open-loot')).toMatchObject({ code: 'robbery.no-loot' });
  await game.stop();
});

test.each(['confiscate', 'jail'])(
  'takings that the police %s are gone, for a reward',
  async (way) => {
    const { game, rob, cop, law, stackOf } = await begin();
    await game.advance(45_000);
    const [bag, by] = [stackOf(rob, LOOT_ITEM), cop.characterId];
    const before = game.service(Economy).cashOf(by);
    law[way](way === 'jail' ? rob.characterId : bag.id, { by });
    await game.advance(0);
    expect(game.service(Economy).cashOf(by) - before).toBe(Math.floor(bag.metadata.amount / 5));
    for (const container of [carriedId, evidenceId])
      expect(game.service(Inventory).contents(container(rob.characterId))).not.toContainEqual(
        expect.objectContaining({ item: LOOT_ITEM }),
      );
    await game.stop();
  },
);

test.each([
  ['runs off', ({ rob }) => rob.run('world.walk', { x: 130, y: 104 })],
  [
    'puts the weapon away',
    ({ game, rob }) => game.service(Equipment).unequip(rob.characterId, 'hand'),
  ],
  ['is downed', ({ game, rob }) => game.service(Health).damage(rob.characterId, 1000, 'test')],
  ['is restrained', ({ law, rob }) => law.restrain(rob.characterId)],
  ['leaves', ({ game }) => game.restart()],
])('a robber who %s gets nothing', async (_what, happen) => {
  const town = await begin();
  await happen(town);
  await town.game.advance(60_000);
  expect(town.game.facts(HoldUpFailed)).toHaveLength(1);
  expect(town.stackOf(town.rob, LOOT_ITEM)).toBeUndefined();
  await town.game.stop();
});

test('the shop cools down for everyone, and the robber at every shop', async () => {
  const { game, rob, go, arm } = await begin({ policeJobs: ['guard'], policeNeeded: 0 });
  const next = await game.join('Next');
  arm(next);
  go(next, 106);
  expect(await codeOf(next)).toBe('robbery.till-empty');
  await game.advance(945_000);
  expect(await codeOf(next)).toBeUndefined();
  go(rob, 166);
  expect(await codeOf(rob, { target: 'robbery.fuel-station' })).toBe('robbery.lie-low');
  await game.advance(300_000);
  expect(await codeOf(rob, { target: 'robbery.fuel-station' })).toBeUndefined();
  await game.stop();
});

test('in a town with no police job there is nothing to rob', async () => {
  const { game, rob } = await boot({});
  expect((await rob.view('world.npcs')).npcs).toEqual([]);
  expect(await codeOf(rob)).toBe('robbery.unknown');
  await game.stop();
});
