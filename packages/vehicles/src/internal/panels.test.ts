import { Toast } from '@applejack/core';
import { Economy } from '@applejack/economy';
import { Inventory, bagId, carriedId } from '@applejack/inventory';
import { InteractionsView } from '@applejack/world';
import { expect, onTestFinished, test } from 'vitest';
import { Drive, GiveKey, KEY_ITEM, Vehicles, trunkId } from '../index.ts';
import { bootTown } from './town.fixture.ts';

const [DEALERSHIP, GARAGE] = ['vehicles.dealership', 'vehicles.garage'];

async function boot(settings = {}) {
  const town = await bootTown(settings);
  onTestFinished(() => town.game.stop());
  return town;
}

type Town = Awaited<ReturnType<typeof boot>>;
const enrich = ({ game, ada }: Town) => game.service(Economy).pay(ada.characterId, 5000, 'test');

const SITUATIONS: Record<string, (town: Town) => unknown> = {
  'beside the car at the dealership': enrich,
  'with no cash': ({ game, ada }) => {
    const economy = game.service(Economy);
    economy.charge(ada.characterId, economy.cashOf(ada.characterId), 'test');
  },
  'with a brick in the trunk': ({ game, kart }) =>
    game.service(Inventory).add(trunkId(kart.vehicleId), { item: 'brick', count: 1 }, 'test'),
  'at the wheel': ({ ada, kart }) => ada.run(Drive, kart),
  'far from both places': ({ ada, send }) => send(ada, 'pumps'),
  'at the garage, with the car elsewhere': ({ ada, send }) => send(ada, 'garage'),
  'at the garage, while another drives': ({ game, ada, bo, kart, send }) => {
    game.service(Vehicles).drive(bo.characterId, kart.vehicleId);
    return send(ada, 'garage');
  },
  'at the garage, with the car in it': ({ game, ada, kart, send }) => {
    game.service(Vehicles).putAway(kart.vehicleId);
    return send(ada, 'garage');
  },
  'at the garage, at the wheel': async ({ game, ada, kart, send }) => {
    await send(ada, 'garage');
    game.service(Vehicles).putAway(kart.vehicleId);
    game.service(Vehicles).fetch(kart.vehicleId, { x: 21, y: 0.5 });
    await ada.run(Drive, kart);
  },
  'with as many as can be owned and out': async (town) => {
    enrich(town);
    town.game.service(Vehicles).buy(town.ada.characterId, 'kart');
    await town.send(town.ada, 'garage');
  },
};

test.each(Object.keys(SITUATIONS))('%s, a button works unless it says why not', async (name) => {
  for (let index = 0, count = 1; index < count; index++) {
    const town = await boot({ maxPerCharacter: 2, maxOutPerCharacter: 1 });
    await SITUATIONS[name](town);
    const panels = [await town.ada.panel(DEALERSHIP), await town.ada.panel(GARAGE)];
    const buttons = panels.flatMap((panel) => panel.actions()).filter((each) => 'command' in each);
    count = buttons.length;
    const { label, unavailable, fields } = buttons[index];
    const refusal = await town.ada.press(buttons[index], fields ? { plate: 'ADA 1' } : {}).then(
      () => undefined,
      (error) => error.message,
    );
    expect(!refusal, `${label}: ${refusal ?? unavailable}`).toBe(!unavailable);
  }
});

test('the dealership pictures each model, asks before a sale, and shows only your own', async () => {
  const { ada, bo, state } = await boot();
  const panel = await ada.panel(DEALERSHIP);
  expect(panel.blocks[0]).toMatchObject({
    rows: [{ title: 'Kart', colour: '#b8433a', details: ['36 km/h', '2 seats', '60 kg'] }],
  });
  expect(panel.action('Sell for $500').ask).toBe(`Sell Kart (${state()?.plate}) for $500?`);
  for (const name of [DEALERSHIP, GARAGE])
    expect((await bo.panel(name)).text).not.toContain(state()?.plate);
  expect((await ada.panel(GARAGE, { offset: 400 })).text).toContain(state()?.plate);
});

test.each([
  [GARAGE, 'garage', 'Change the lock ($100)'],
  [DEALERSHIP, 'dealership', 'Sell for $500'],
])('whoever holds a key hears when it stops fitting: %s', async (panel, place, label) => {
  const { game, ada, bo, kart, send, state } = await boot();
  const cy = await game.join('Cy');
  const news = `Your key to Kart (${state()?.plate}) no longer fits.`;
  await ada.run(GiveKey, { ...kart, to: bo.characterId });
  await send(ada, place);
  await ada.press((await ada.panel(panel)).action(label));
  const isTold = (player) => player.notices(Toast).some(({ text }) => text === news);
  expect([ada, bo, cy].map(isTold)).toEqual([false, true, false]);
});

test('giving a key away and buying fuel ask first', async () => {
  const { game, ada, bo, kart, send, state } = await boot();
  for (const player of [ada, bo]) await send(player, 'pumps');
  game.service(Vehicles).putAway(kart.vehicleId);
  game.service(Vehicles).fetch(kart.vehicleId, { x: 41, y: 0.5 });
  const { targets } = await ada.view(InteractionsView);
  const vehicle = `Kart (${state()?.plate})`;
  expect(targets.flatMap(({ actions }) => actions.flatMap(({ ask }) => ask ?? []))).toEqual([
    `Fill up ${vehicle} at $2 a litre?`,
    `Give Bo a key to ${vehicle}?`,
  ]);
});

test('a key does not get into its own trunk: loose, in a bag, or by a swap', async () => {
  const { game, ada, kart, grant } = await boot();
  const inventory = game.service(Inventory);
  const [trunk, carried] = [trunkId(kart.vehicleId), carriedId(ada.characterId)];
  const [brick, bag] = [await grant(ada, 'brick'), await grant(ada, 'bag')];
  const key = inventory.contents(carried).find(({ item }) => item === KEY_ITEM);
  const move = (stackId, to, slot?) => () =>
    inventory.move({ stackId, to, slot }, { by: ada.characterId, reason: 'test' });
  const refusal = 'A key cannot go in the trunk that it opens.';

  expect(move(key.id, trunk)).toThrow(refusal);
  move(brick, trunk)();
  expect(move(brick, carried, key.slot)).toThrow(refusal);
  move(bag, trunk)();
  expect(move(key.id, bagId(bag))).toThrow(refusal);
  move(bag, carried)();
  move(key.id, bagId(bag))();
  expect(move(bag, trunk)).toThrow(refusal);
});
