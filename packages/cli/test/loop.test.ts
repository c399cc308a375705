/** @module-tag long */
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { eventually, newTown, pluginSource, serve } from './town.fixture.ts';

test('the game can be played over plain HTTP, and a kill loses nothing that was answered', async () => {
  const folder = await newTown();
  let server = await serve(folder);
  const call = async (token, path, body, headers = {}) => {
    const response = await fetch(`${server.url}/api/${path}`, {
      method: body ? 'POST' : 'GET',
      body: body && JSON.stringify(body),
      headers: { authorization: `Bearer ${token}`, ...headers },
    });
    const answer = await response.json();
    expect(answer).toMatchObject({ ok: true });
    return answer.value;
  };
  const arrive = async (name) => {
    const { token } = await call('', 'accounts', { name, password: 'a secret phrase' });
    const { characterId } = await call(token, 'commands/characters.create', { name });
    await call(token, 'commands/characters.select', { characterId });
    await call(token, 'commands/world.walk', { place: 'dealership', run: true });
    await eventually(async () =>
      expect(await call(token, 'views/world.position')).toMatchObject({
        isMoving: false,
        places: expect.arrayContaining(['dealership']),
      }),
    );
    return { token, characterId };
  };
  const carried = async ({ token }, item) =>
    (await call(token, 'views/inventory.carried')).stacks.find((stack) => stack.item === item);
  const hunger = async ({ token }) =>
    (await call(token, 'views/needs.levels')).needs.find(({ need }) => need === 'hunger').value;

  const [ann, bob] = await Promise.all([arrive('Ann'), arrive('Bob')]);
  const buy = () =>
    call(
      ann.token,
      'commands/vehicles.buy',
      { model: 'hatchback' },
      { 'idempotency-key': 'my-car' },
    );
  const { vehicleId } = await buy();
  await call(ann.token, 'commands/inventory.give', {
    to: bob.characterId,
    stackId: (await carried(ann, 'vehicle-key')).id,
    count: 1,
  });
  expect(await hunger(ann)).toBeLessThanOrEqual(70);
  await call(ann.token, 'commands/inventory.use', { stackId: (await carried(ann, 'apple')).id });

  await server.kill();
  server = await serve(folder);
  expect(await buy()).toEqual({ vehicleId });
  expect(await call(ann.token, 'views/economy.wallet')).toMatchObject({ cash: 500 });
  expect((await call(ann.token, 'views/vehicles.owned')).vehicles).toMatchObject([
    { id: vehicleId, model: 'hatchback' },
  ]);
  expect(await carried(ann, 'vehicle-key')).toBeUndefined();
  expect(await carried(bob, 'vehicle-key')).toMatchObject({ count: 1, metadata: { vehicleId } });
  expect(await carried(ann, 'apple')).toMatchObject({ count: 2 });
  expect(await hunger(ann)).toBeGreaterThan(90);
  await call('', 'sessions', { name: 'ann', password: 'a secret phrase' });

  const stored = readdirSync(join(folder, 'data'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'latin1'))
    .join();
  expect(stored).toContain(vehicleId);
  for (const secret of ['a secret phrase', ann.token])
    expect(stored + server.output()).not.toContain(secret);
});

test.skipIf(process.platform === 'win32').each(['SIGINT', 'SIGTERM'])(
  '%s shuts down in reverse order, and keeps what shutdown wrote',
  async (signal) => {
    const counting = (id, manifest) =>
      pluginSource(
        id,
        `initialize(services) {
        this.store = services.getRequiredService(core.Store);
        this.rows = this.store.open(core.defineTable({ name: '${id}.stops', row: z.object({ id: z.string() }) }));
        console.log('${id} has stopped', this.rows.size(), 'times');
      }
      shutdown() { console.log('stopping ${id}'); this.store.transact('stop', () => this.rows.put({ id: 'once' })); }`,
        { manifest },
      );
    const folder = await newTown({
      'plugins/a.ts': counting('a', { dependsOn: ['b'] }),
      'plugins/b.ts': counting('b'),
    });
    const server = await serve(folder);
    expect(await server.kill(signal)).toBe(0);
    expect(server.output()).toMatch(/stopping a\nstopping b\nStopped/);
    expect((await serve(folder)).output()).toMatch(/b has stopped 1 times\na has stopped 1 times/);
  },
);

test('the owner link works once, and is not printed again', async () => {
  const folder = await newTown();
  const server = await serve(folder);
  const code = await eventually(() => /#owner=(\S+)/.exec(server.output())[1]);
  const [ann, bob] = await Promise.all([server.join('Ann'), server.join('Bob')]);
  await ann.client.claimOwnership(code);
  await expect(bob.client.claimOwnership(code)).rejects.toThrow(/has been used/);
  expect((await ann.client.read('accounts.me')).roles).toContain('owner');

  await server.kill();
  const again = await serve(folder);
  await again.kill('SIGTERM');
  expect(again.output()).not.toContain('#owner=');
});
