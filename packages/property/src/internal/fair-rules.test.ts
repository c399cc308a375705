import { Characters } from '@applejack/characters';
import { Toast } from '@applejack/core';
import { World } from '@applejack/world';
import { expect, test } from 'vitest';
import { BuyDoor, DoorView, LockDoor, Properties, SellDoor, UnlockDoor } from '../index.ts';
import { bootTown, contentWith, doors, front, refusal } from './town.fixture.ts';

const PAYDAY_MS = 300_000;
const withProperties = (id, properties) =>
  contentWith({ doors: doors.map((door) => (door.id === id ? { ...door, properties } : door)) });

test("whoever is behind a job's locked door can let themselves out, though it has no place", async () => {
  const { game, ada, bo, put, employ } = await bootTown();
  const door = { doorId: 'guardroom' };
  employ(ada, 'guard');
  for (const player of [ada, bo]) put(player, 'guardroom');
  await ada.run(LockDoor, door);
  expect(await bo.attempt(UnlockDoor, door)).toMatchObject(refusal('property.no-key'));
  game.service(World).teleport(bo.characterId, { x: 16.5, y: 3.5 });
  await bo.run(UnlockDoor, door);
  expect(game.service(World).isClosed('guardroom')).toBe(false);
});

test('a door beside a prison zone starts locked, and has no latch', async () => {
  const cells = { label: 'Cells', kind: 'prison', x: 15, y: 1, width: 3, height: 3 };
  const content = { ...contentWith(), 'cells.yaml': { 'world.zones': { cells } } };
  const { game, bo } = await bootTown({ content });
  const world = game.service(World);
  expect(world.isClosed('guardroom')).toBe(true);
  world.teleport(bo.characterId, { x: 16.5, y: 3.5 });
  expect(await bo.attempt(UnlockDoor, { doorId: 'guardroom' })).toMatchObject(
    refusal('property.no-key'),
  );
});

test.each([1200, '1200'])(
  'a home has its own price, %j, and refunds the usual share',
  async (price) => {
    const { ada, cash } = await bootTown({
      content: withProperties('house-side', { price, tax: 7 }),
    });
    expect(await ada.view(DoorView, front)).toMatchObject({ price: 1200, refund: 600, tax: 7 });
    await ada.run(BuyDoor, front);
    expect(cash(ada)).toBe(800);
    await ada.run(SellDoor, front);
    expect(cash(ada)).toBe(1400);
  },
);

test.each([{ price: '12.000' }, { price: -1 }, { price: 10, refund: 11 }])(
  'a door with the terms %j is not sold at some other price',
  async (terms) => {
    const { game, ada } = await bootTown({ content: withProperties('house-front', terms) });
    expect(await ada.attempt(BuyDoor, front)).toMatchObject(refusal('property.not-for-sale'));
    expect(game.logs.map(({ message }) => message).join()).toContain(
      '"house-front" is not for sale',
    );
  },
);

test("the limit counts all of an account's characters", async () => {
  const { game, ada } = await bootTown({ settings: { property: { maxOwned: 1 } } });
  await ada.run(BuyDoor, front);
  const twin = game.service(Characters).create(ada.accountId, 'Twin');
  expect(() => game.service(Properties).buy(twin.id, 'shed')).toThrow('1 property at most');
});

test('an absent owner pays once an hour, loses the home when the money is gone, and hears of it on return', async () => {
  const { game, ada, cash, house } = await bootTown({
    settings: { economy: { startingCash: 260 } },
  });
  await ada.run(BuyDoor, front);
  await ada.run('characters.leave');
  await game.advance(12 * PAYDAY_MS + 1000);
  expect(cash(ada)).toBe(110);
  await game.advance(PAYDAY_MS);
  expect(cash(ada)).toBe(60);
  await game.restart();
  await game.advance(12 * PAYDAY_MS);
  expect([cash(ada), house().ownerId]).toEqual([10, ada.characterId]);
  await game.advance(12 * PAYDAY_MS);
  expect(house().isForSale).toBe(true);
  await ada.enter();
  await game.advance(0);
  expect(ada.notices(Toast).at(-1)?.text).toContain('You have lost house-front');
});
