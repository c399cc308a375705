import { once } from 'node:events';
import { Characters, Presence } from '@applejack/characters';
import { MemoryStorage } from '@applejack/core/host';
import { decodeMoves } from '@applejack/protocol';
import { Passengers, Reports, World } from '@applejack/world';
import { expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { serve } from '../gateway.fixture.ts';

/** Ada watches Bo walk east, and the disk has just stalled. */
async function stalledStreet() {
  const storage = new MemoryStorage();
  const append = storage.append.bind(storage);
  let stall = Promise.resolve();
  let resume = () => {};
  storage.append = (group) => stall.then(() => append(group));
  const town = await serve({ storage });
  const { game } = town;
  const [ada, bo] = [await town.join('Ada'), await town.join('Bo')];

  const socket = new WebSocket(`${town.url.replace('http', 'ws')}/api/socket`, {
    headers: { authorization: `Bearer ${ada.token}` },
  });
  const seen = { handle: -1, x: NaN, isGone: false };
  socket.on('message', (data, isBinary) => {
    const { entered = [], left = [] } = isBinary ? {} : JSON.parse(String(data));
    seen.handle = entered.find(({ name }) => name === 'Bo')?.handle ?? seen.handle;
    seen.isGone ||= left.includes(seen.handle);
    for (const { handle, x } of isBinary ? decodeMoves(data) : entered)
      if (handle === seen.handle) seen.x = x;
  });
  await expect.poll(() => seen.handle).not.toBe(-1);
  await bo.client.run('world.steer', { x: 1, y: 0 });
  stall = new Promise((resolve) => (resume = resolve));
  onTestFinished(() => {
    resume();
    socket.terminate();
  });
  return {
    game,
    ada: ada.characterId,
    bo: bo.characterId,
    resume,
    whereIsBo: () => game.service(World).positionOf(bo.characterId),
    /** What Ada has been sent by the end of that time. The pong follows all earlier frames. */
    async seenAfter(durationMs: number) {
      await game.advance(durationMs);
      socket.ping();
      await once(socket, 'pong');
      return { ...seen };
    },
  };
}

test('walking is shown during a slow write, and stops being shown when the disk stays away', async () => {
  const { resume, seenAfter, whereIsBo } = await stalledStreet();
  expect((await seenAfter(900)).x).toBeCloseTo(whereIsBo().x, 1);

  const { x } = await seenAfter(1100);
  expect((await seenAfter(500)).x).toBe(x);
  expect(whereIsBo().x).toBeGreaterThan(x + 1);

  resume();
  expect((await seenAfter(0)).x).toBeCloseTo(whereIsBo().x, 1);
  expect((await seenAfter(200)).x).toBeCloseTo(whereIsBo().x, 1);
});

test('a teleport is shown only once it is on disk', async () => {
  const { game, bo, resume, seenAfter, whereIsBo } = await stalledStreet();
  const { x } = await seenAfter(100);
  game.service(World).teleport(bo, { ...whereIsBo(), x: x + 10 });
  expect((await seenAfter(200)).x).toBe(x);
  resume();
  expect((await seenAfter(0)).x).toBeCloseTo(x + 10, 1);
});

test('so is the jump of a passenger to its carrier', async () => {
  const { game, ada, bo, resume, seenAfter } = await stalledStreet();
  const { x } = await seenAfter(500);
  const carrier = game.service(World).positionOf(ada);
  expect(x).toBeGreaterThan(carrier.x + 1);
  game.service(Passengers).carry(ada, bo);
  expect((await seenAfter(200)).x).toBe(x);
  resume();
  expect((await seenAfter(0)).x).toBeCloseTo(carrier.x, 1);
});

test('so is the departure of a character that has no socket', async () => {
  const { game, bo, resume, seenAfter } = await stalledStreet();
  game.service(Presence).deselect(game.service(Characters).get(bo).accountId);
  expect((await seenAfter(200)).isGone).toBe(false);
  resume();
  expect((await seenAfter(0)).isGone).toBe(true);
});

test.each([
  [79, 20],
  [80, 10],
  [240, 5],
  [320, 5],
])('with %i characters in sight, movement comes %i times a second', async (inSight, frames) => {
  const town = await serve();
  const ada = await town.join('Ada');
  for (let count = 1; count < inSight; count++) await town.game.join(`Extra ${count}`);
  const socket = new WebSocket(`${town.url.replace('http', 'ws')}/api/socket`, {
    headers: { authorization: `Bearer ${ada.token}` },
  });
  onTestFinished(() => socket.terminate());
  await once(socket, 'message');
  let count = 0;
  socket.on('message', (_, isBinary) => (count += isBinary));
  await ada.client.run('world.steer', { x: 1, y: 0 });
  await town.game.advance(1000);
  socket.ping();
  await once(socket, 'pong');
  expect(count).toBe(frames);
});

test('a socket gets flat frames until it asks for height, heading and signs', async () => {
  const town = await serve({ settings: { world: { space: 'engine' } } });
  const { token, characterId } = await town.join('Ada');
  const socket = new WebSocket(`${town.url.replace('http', 'ws')}/api/socket`, {
    headers: { authorization: `Bearer ${token}` },
  });
  onTestFinished(() => socket.terminate());
  const figures: object[] = [];
  const frames: number[][] = [];
  socket.on('message', (data: Buffer, isBinary) => {
    if (isBinary) frames.push([...data]);
    else figures.push(...(JSON.parse(String(data)).entered ?? []));
  });
  async function frameAt(x: number) {
    town.game.service(Reports).apply([{ characterId, x, y: 2, z: -0.02, heading: 90 }]);
    await town.game.advance(50);
    await expect.poll(() => frames.length).toBe(1);
    return frames.pop();
  }
  const ada = { handle: 0, characterId, name: 'Ada' };
  await expect.poll(() => figures).toEqual([{ ...ada, x: 0, y: 0 }]);
  expect(await frameAt(1)).toEqual([1, 0, 0, 100, 0, 0, 200, 0, 0]);

  socket.send(JSON.stringify({ type: 'hello', token, movement: '3d' }));
  await expect.poll(() => figures[1]).toEqual({ ...ada, x: 1, y: 2, z: -0.02, heading: 90 });
  expect(await frameAt(-1)).toEqual([2, 0, 0, 156, 255, 255, 200, 0, 0, 254, 255, 255, 40, 35]);
});
