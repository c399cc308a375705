import { ChatStatusView } from '@applejack/chat';
import { ShopView } from '@applejack/commerce';
import { RecipesView } from '@applejack/crafting';
import { Economy, PricePolicy } from '@applejack/economy';
import { Payday } from '@applejack/jobs';
import { DoorView } from '@applejack/property';
import { BuyVehicle, GarageView, ModelsView, Refuel, Vehicles } from '@applejack/vehicles';
import { InteractionsView, ThingsView } from '@applejack/world';
import { expect, it } from 'vitest';
import { bootTown } from './town.fixture.ts';

const shop = 'jeweller';
const door = { doorId: 'front' };

/** Ada pays this share of every price. */
async function bootWithDiscount(share: number) {
  const town = await bootTown();
  await town.decorate(PricePolicy, (inner) => ({
    priceOf: (request) =>
      Math.floor(
        inner.priceOf(request) * (request.characterId === town.ada.characterId ? share : 1),
      ),
  }));
  return town;
}

it('charges each character what its views show', async () => {
  const { game, ada, bo, cashOf } = await bootWithDiscount(0.5);
  async function costOf(act: () => unknown) {
    const before = cashOf(ada);
    await act();
    return before - cashOf(ada);
  }

  expect((await bo.view(ModelsView)).models).toMatchObject([{ price: 1000 }]);
  expect((await ada.view(ModelsView)).models).toMatchObject([{ price: 500 }]);
  const kart = await ada.run(BuyVehicle, { model: 'kart' });
  expect(cashOf(ada)).toBe(1500);

  expect((await ada.view(GarageView)).prices).toEqual({
    key: 12,
    lock: 50,
    plate: 25,
    tow: 37,
    litre: 1,
  });
  expect(await costOf(() => ada.run('vehicles.copy-key', kart))).toBe(12);
  await ada.run('vehicles.drive', kart);
  await ada.run('world.steer', { x: -1, y: 0 });
  await game.advance(1000);
  await ada.run('vehicles.get-out');
  expect(JSON.stringify(await ada.view(InteractionsView))).toContain('$1 a litre');
  expect(await ada.run(Refuel, { ...kart, litres: 1 })).toEqual({ litres: 1, price: 1 });
  await game.admin.run('world.teleport', { characterId: ada.characterId, place: 'shop' });

  expect((await ada.view(ShopView, { shop })).wares).toMatchObject([
    { buyPrice: 10, sellPrice: 15 },
  ]);
  expect(await costOf(() => ada.run('commerce.buy', { shop, item: 'gem', count: 2 }))).toBe(20);

  expect(JSON.stringify(await ada.view(ThingsView))).toContain('$75');
  expect(JSON.stringify(await bo.view(ThingsView))).toContain('$150');
  expect(await ada.view(DoorView, door)).toMatchObject({ price: 75, tax: 25 });
  expect(await costOf(() => ada.run('property.buy', door))).toBe(75);
  expect(await costOf(() => game.service(Payday).runFor(ada.characterId))).toBe(25);

  expect((await ada.view(ChatStatusView)).advertPrice).toBe(30);
  expect(await costOf(() => ada.run('chat.advert', { text: 'Gems' }))).toBe(30);

  expect((await ada.view(RecipesView, {})).recipes).toMatchObject([{ cost: 15 }]);
  expect(await costOf(() => ada.run('crafting.craft', { recipe: 'ring', count: 2 }))).toBe(30);
  expect(await costOf(() => ada.run('world.cancel'))).toBe(-30);
  await game.stop();
});

it.each([0, 0.1, 0.6])(
  'paying %d of the price makes no money, even through a friend',
  async (share) => {
    const { game, ada, bo, cashOf, stacksOf } = await bootWithDiscount(share);
    const together = () => cashOf(ada) + cashOf(bo);
    const trips = [
      async () => ada.run('vehicles.sell', await ada.run(BuyVehicle, { model: 'kart' })),
      async () => {
        await ada.run('property.buy', door);
        const [before, { refund }] = [cashOf(ada), await ada.view(DoorView, door)];
        await ada.run('property.sell', door);
        expect(cashOf(ada) - before).toBe(refund);
      },
      async () => {
        await ada.run('commerce.buy', { shop, item: 'gem', count: 3 });
        await ada.run('inventory.give', {
          to: bo.characterId,
          stackId: stacksOf(ada, 'gem').at(-1)?.id,
          count: 3,
        });
        const { sellable } = await bo.view(ShopView, { shop });
        expect(sellable).toMatchObject([
          { count: 5, sellPrice: 15 },
          { count: 3, sellPrice: 20 * share },
        ]);
        await bo.run('commerce.sell', { shop, stackId: sellable[1]?.stackId, count: 3 });
      },
    ];
    for (const trip of trips) {
      const before = together();
      await trip();
      expect(together()).toBeLessThanOrEqual(before);
    }
    await game.stop();
  },
);

it('lets a policy change what selling pays', async () => {
  const { game, ada, decorate, gemsOf } = await bootTown();
  await decorate(PricePolicy, () => ({ payoutOf: ({ listPrice }) => listPrice - 1 }));
  expect(await ada.run('commerce.sell', { shop, stackId: gemsOf(ada), count: 2 })).toEqual({
    total: 28,
  });
  expect(await ada.run('vehicles.sell', await ada.run(BuyVehicle, { model: 'kart' }))).toEqual({
    price: 499,
  });
  await game.stop();
});

it('fails with the name of a policy that answers badly, and changes nothing', async () => {
  const { game, ada, decorate } = await bootTown();
  const vehicles = game.service(Vehicles);
  for (const answer of [-1, 0.5, NaN, '5', undefined, Promise.resolve(5)]) {
    await decorate<object>(PricePolicy, () => ({ priceOf: () => answer }));
    expect(() => vehicles.buy(ada.characterId, 'kart')).toThrow('PricePolicy.priceOf');
  }
  expect(vehicles.ownedBy(ada.characterId)).toEqual([]);
  expect(game.service(Economy).cashOf(ada.characterId)).toBe(2000);
  await game.stop();
});

it('a plugin whose prices are not whole is named, and quarantined, and the shop opens again', async () => {
  const { game, ada, decorate } = await bootTown();
  await decorate(PricePolicy, (inner) => ({ priceOf: (request) => inner.priceOf(request) * 0.33 }));
  const buy = () => ada.attempt('commerce.buy', { shop: 'jeweller', item: 'gem' });
  for (let count = 0; count < 10; count++)
    expect(await buy()).toMatchObject({ code: 'core.internal' });
  expect(game.takeErrors()[0]).toMatchObject({
    module: 'house-rules',
    message: expect.stringContaining('Round it'),
  });
  await game.advance(0);
  game.takeErrors();
  expect(await buy()).toMatchObject({ ok: true, value: { total: 20 } });
  await game.stop();
});
