import { Characters, Health } from '@applejack/characters';
import { Economy } from '@applejack/economy';
import { Inventory, carriedId } from '@applejack/inventory';
import { bootGame } from '@applejack/testing';
import { InteractionsView, World } from '@applejack/world';
import { expect, onTestFinished, test } from 'vitest';
import {
  EnterRoom,
  InviteGuest,
  LeaveRoom,
  MoveOut,
  RentRoom,
  Rest,
  UninviteGuest,
} from './contract.ts';
import Apartments from './index.ts';
import { BED, CHEST, chestOf, roomOf } from './rooms.ts';

const lobby = { name: 'apartments', label: 'Lobby', x: 0, y: 0, width: 2, height: 1 };
const content = {
  'town.yaml': {
    'world.maps': {
      town: { walls: ['.'.repeat(20)], spawns: [{ x: 0.5, y: 0.5 }], places: [lobby] },
    },
    items: { gem: { name: 'Gem', weight: 0, stackLimit: 9 } },
  },
};

async function bootTenant(startingCash = 2000) {
  const game = await bootGame({
    plugins: [{ plugin: Apartments, folder: new URL('..', import.meta.url) }],
    content,
    settings: { economy: { startingCash }, inventory: { startingItems: { gem: 3 } } },
  });
  onTestFinished(() => game.stop());
  const [ada, bo] = [await game.join('Ada'), await game.join('Bo')];
  await ada.run(RentRoom);
  const room = roomOf(ada.characterId);
  const goTo = ({ characterId }, place) =>
    game.service(World).teleport(characterId, game.service(World).spotAt(place, room));
  return {
    ...{ game, ada, bo, room, goTo },
    instanceOf: ({ characterId }) => game.service(World).positionOf(characterId).instance,
    gemsIn: (containerId) => game.service(Inventory).countOf(containerId, 'gem'),
    async stow() {
      goTo(ada, CHEST);
      const [{ id: stackId }] = game.service(Inventory).contents(carriedId(ada.characterId));
      await ada.run('inventory.move', { stackId, to: chestOf(ada.characterId) });
      return stackId;
    },
  };
}

const codeOf = async (attempt) => (await attempt).code;

test('a tenant pays once to move in, and finds the room and its chest again after a restart', async () => {
  const { game, ada, room, instanceOf, stow, gemsIn } = await bootTenant();
  expect(await codeOf(ada.attempt(RentRoom))).toBe('apartments.has-room');
  expect(game.service(Economy).cashOf(ada.characterId)).toBe(1600);
  await ada.run(EnterRoom);
  expect(JSON.stringify(await ada.view(InteractionsView))).toContain(LeaveRoom.name);
  await stow();
  await game.restart();
  await ada.enter();
  expect([instanceOf(ada), gemsIn(chestOf(ada.characterId))]).toEqual([room, 3]);
  expect(await codeOf(ada.attempt(LeaveRoom))).toBe('world.not-there');
});

test('only a guest comes up, cannot open the chest, and can be shown out', async () => {
  const { ada, bo, room, goTo, instanceOf, stow } = await bootTenant();
  const visit = { tenantId: ada.characterId };
  expect(await codeOf(bo.attempt(EnterRoom, visit))).toBe('apartments.not-invited');
  await ada.run(InviteGuest, { to: bo.characterId });
  await bo.run(EnterRoom, visit);
  expect(instanceOf(bo)).toBe(room);
  const stackId = await stow();
  goTo(bo, CHEST);
  expect(
    await codeOf(bo.attempt('inventory.move', { stackId, to: carriedId(bo.characterId) })),
  ).toBe('inventory.no-access');
  await ada.run(UninviteGuest, { to: bo.characterId });
  expect(instanceOf(bo)).toBeUndefined();
});

test('one who cannot pay the rent is put out with their things', async () => {
  const { game, ada, instanceOf, stow, gemsIn } = await bootTenant(430);
  await stow();
  for (const instance of [roomOf(ada.characterId), undefined]) {
    await game.advance(301_000);
    expect(instanceOf(ada)).toBe(instance);
  }
  expect([
    game.service(Economy).cashOf(ada.characterId),
    gemsIn(carriedId(ada.characterId)),
  ]).toEqual([10, 3]);
});

test('moving out or deleting the tenant leaves no room behind, and no guest in it', async () => {
  const { game, ada, bo, instanceOf, stow } = await bootTenant();
  await ada.run(MoveOut);
  await ada.run(RentRoom);
  await stow();
  await ada.run(InviteGuest, { to: bo.characterId });
  await bo.run(EnterRoom, { tenantId: ada.characterId });
  game.service(Characters).delete(ada.characterId);
  expect(instanceOf(bo)).toBeUndefined();
  expect(game.service(Inventory).container(chestOf(ada.characterId))).toBeUndefined();
});

test('the bed heals', async () => {
  const { game, ada, goTo } = await bootTenant();
  game.service(Health).damage(ada.characterId, 60, 'a fall');
  goTo(ada, BED);
  await ada.run(Rest);
  await game.advance(20_100);
  expect(game.service(Health).get(ada.characterId)).toBe(65);
});

test('a room is no way out of a fight', async () => {
  const { game, ada, bo } = await bootTenant();
  game.service(Health).damage(bo.characterId, 5, 'a punch', ada.characterId);
  expect(await codeOf(ada.attempt(EnterRoom))).toBe('apartments.no-hiding');
});
