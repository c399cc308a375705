import { Toast } from '@applejack/core';
import { Inventory, carriedId } from '@applejack/inventory';
import { InteractionsView } from '@applejack/world';
import { expect, onTestFinished, test } from 'vitest';
import {
  BuyDoor,
  LockDoor,
  PickLock,
  SellDoor,
  ShareDoor,
  UnlockDoor,
  UnshareDoor,
} from '../index.ts';
import { bootTown, front } from './town.fixture.ts';

async function boot(property = {}) {
  const town = await bootTown({ settings: { property } });
  onTestFinished(() => town.game.stop());
  const button = async (label) => (await town.ada.panel('property.door', front)).action(label);
  return { ...town, button };
}

const toasts = (player) => player.notices(Toast).map(({ text }) => text);
const aboutTheDoor = (player) => toasts(player).filter((text) => text.includes('house-front'));

test('a home is bought, locked, shared and sold from its panel, with questions in full', async () => {
  const { ada, bo, house, button } = await boot();
  const buy = await button('Buy for $150');
  expect(buy.ask).toMatch(/^Buy house-front for \$150\? The tax is \$\d+ a payday\.$/);
  expect((await ada.view(InteractionsView)).targets[0].actions).toMatchObject([{ ask: buy.ask }]);
  await ada.press(buy);
  await ada.press(await button('Lock'));
  await ada.press(await button('Let in'));
  await bo.run(UnlockDoor, front);
  await ada.press(await button('Remove'));
  expect(await bo.attempt(LockDoor, front)).toMatchObject({ code: 'property.no-key' });
  const sell = await button('Sell for $75');
  expect(sell.ask).toMatch(/^Sell house-front for \$75\?/);
  await ada.press(sell);
  expect(house().isForSale).toBe(true);
});

test('only the owner sees who has access, and only the owner sees the door from afar', async () => {
  const { game, ada, bo, put } = await boot();
  await ada.run(BuyDoor, front);
  await ada.run(ShareDoor, { ...front, to: (await game.join('Cy')).characterId });
  const { text, actions } = await bo.panel('property.door', front);
  expect([text.includes('Ada'), text.includes('Cy'), actions()]).toEqual([true, false, []]);
  expect((await bo.panel('property.owned')).actions()).toEqual([]);
  put(bo, 'guardroom');
  await expect(bo.panel('property.door', front)).rejects.toMatchObject({
    code: 'world.out-of-reach',
  });
});

test.each(['guardroom', 'corner'] as const)(
  'from the %s, Sell says why not, and Go there leads to the locked door',
  async (spot) => {
    const { game, ada, put, button } = await boot();
    await ada.run(BuyDoor, front);
    await ada.run(LockDoor, front);
    put(ada, spot);
    const manage = (await ada.panel('property.owned')).action('Manage');
    expect(manage).toMatchObject({ panel: 'property.door', input: front });
    expect((await button('Sell for $75')).unavailable).toBe('You need to be at the door.');
    await game.advance((await ada.press(await button('Go there'))).arrivesInMs);
    expect((await button('Sell for $75')).unavailable).toBeUndefined();
    await ada.press(await button('Sell for $75'));
  },
);

test('Let in says so when a door has all its keys', async () => {
  const { ada, button } = await boot({ maxKeyholders: 1 });
  await ada.run(BuyDoor, front);
  await ada.press(await button('Let in'));
  const letIn = await button('Let in');
  await expect(ada.press(letIn)).rejects.toMatchObject({ message: letIn.unavailable });
});

test('whoever gains or loses access is told, by name, by job or by a sale', async () => {
  const { ada, bo, employ } = await boot();
  const gained = 'You can now lock and unlock house-front.';
  const lost = 'You can no longer lock and unlock house-front.';
  employ(bo, 'guard');
  await ada.run(BuyDoor, front);
  for (const keyholder of [{ to: bo.characterId }, { job: 'guard' }, { group: 'watch' }])
    for (const command of [ShareDoor, UnshareDoor])
      await ada.run(command, { ...front, ...keyholder });
  // A second way in is no news.
  await ada.run(ShareDoor, { ...front, job: 'guard' });
  await ada.run(ShareDoor, { ...front, to: bo.characterId });
  await ada.run(SellDoor, front);
  expect(aboutTheDoor(bo)).toEqual(Array(4).fill([gained, lost]).flat());
});

test('the owner hears of a picked lock, but not of a latch lifted from inside', async () => {
  const { game, ada, bo, put } = await boot({ lockpick: { snapChance: 0 } });
  await ada.run(BuyDoor, front);
  await ada.run(LockDoor, front);
  put(bo, 'hall');
  await bo.run(UnlockDoor, front);
  await ada.run(LockDoor, front);
  expect(aboutTheDoor(ada)).toEqual(['house-front is yours.']);
  put(bo, 'front');
  game.service(Inventory).add(carriedId(bo.characterId), { item: 'lockpick', count: 1 }, 'test');
  const [pick] = (await bo.view(InteractionsView)).targets[0].actions;
  expect(pick.ask).toBe('Pick the lock of house-front? Your lockpick may snap.');
  await bo.run(PickLock, front);
  await game.advance(30_000);
  expect(aboutTheDoor(ada).slice(1)).toEqual(['Someone has forced house-front open.']);
});
