import { expect, test } from 'vitest';
import { eventually, newTown } from '../test/town.fixture.ts';
import { joinByLuanti } from './client.fixture.ts';
import { serveWithLuanti } from './server.fixture.ts';

test('a Luanti player is pointed to work and to a customer, whom no other player is sent', async () => {
  const route = {
    name: 'Round',
    dispatcher: 'errands.plaza',
    parcel: 'the post',
    payPer100Metres: 20,
    stops: ['laboratory'],
  };
  const content = { 'errands.deliveries': { 'errands.express': route } };
  const server = await serveWithLuanti(
    await newTown({ 'content/round.yaml': JSON.stringify(content) }),
    'observer',
  );
  const ada = await joinByLuanti(server, 'ada');
  const shows = (part, text) => eventually(() => expect(ada.seen()[part]).toMatch(text));
  await ada.press('Start a new account');
  await ada.enter('Ada');
  await shows('hud', '$2,000');
  const bo = await server.join('Bo');
  await server.admin.run('world.teleport', { characterId: bo.characterId, place: 'farm' });
  const { characterId } = await bo.client.read('characters.named', { name: 'Ada' });
  const put = (x, y) => server.admin.run('world.report', { positions: [{ characterId, x, y }] });

  await put(68, 80);
  await shows('waypoints', /Paid work · \d+ m/);
  await put(68, 76.5);
  await shows('hud', 'Click: Ask for work');
  // One of the town's walkers may be passing.
  await eventually(() => expect(ada.seen().bodiesNear).toBe(1));
  await ada.open(1);
  await ada.press('Take it');
  await shows('waypoints', /Laboratory · \d+ m/);
  await put(111, 13.5);
  await shows('waypoints', 'Customer');
  await eventually(() => expect(ada.seen().bodiesNear).toBe(0));
  await put(111, 11.5);
  await shows('hud', 'Click: Hand over the post');
  await ada.open(3);
  await ada.press('Hand over the post');
  await shows('hud', 'Errand done');
  expect(server.complaints()).toEqual([]);
});
