import { expect, test } from 'vitest';
import { z } from 'zod';
import {
  Store,
  defineCancellableEvent,
  defineCommand,
  defineService,
  defineTable,
} from '../index.ts';
import { boom, coreOf, moduleOf, pending, Sold } from '../boot/town.fixture.ts';
import { bootPlugins, needs, pluginOf, saying } from './plugins.fixture.ts';

const only = (stage, trace) =>
  trace.filter((step) => step.endsWith(stage)).map((step) => step.split('.')[0]);

test('a later wave boots only what is new, and all waves stop in strict reverse', async () => {
  const trace = [];
  const { game } = await bootPlugins([pluginOf('m', { trace })]);
  await game.loadPlugin(pluginOf('z', { trace, ...needs('m') }));
  await game.loadPlugin(pluginOf('a', { trace }));
  await game.kernel.updatePlugins({});
  await game.stop();
  expect([only('ready', trace), only('shutdown', trace)]).toEqual([
    ['m', 'z', 'a'],
    ['a', 'z', 'm'],
  ]);
});

test('the catalog only grows, and whoever holds it sees later waves', async () => {
  const { game, catalog } = await bootPlugins([pluginOf('jar', { ready: boom })]);
  const held = catalog();
  const [first] = held.plugins;
  await game.loadPlugin(pluginOf('jar'));
  await game.removePlugin('jar');
  expect(held.plugins.map(({ state }) => state)).toEqual(['Failed', 'Loaded', 'Disabled']);
  expect(held.plugins[0]).toBe(first);
  expect([Object.isFrozen(first), Object.isFrozen(held.plugins), held.current()]).toEqual([
    true,
    true,
    [],
  ]);
});

test('a mended plugin gets another try, with those that waited for it', async () => {
  const { game, states } = await bootPlugins([pluginOf('base', { initialize: boom })]);
  await game.loadPlugin(pluginOf('user', needs('base')));
  expect(states()).toEqual({ base: 'Failed', user: 'Disabled' });
  await game.loadPlugin(pluginOf('base'));
  expect(states()).toEqual({ base: 'Loaded', user: 'Loaded' });
  await game.removePlugin('base');
  expect(states()).toEqual({ user: 'Disabled' });
});

test('after twenty reloads of a plugin that another needs, each runs exactly once', async () => {
  const heard = [];
  const listening = (id, parts) =>
    pluginOf(id, {
      ...parts,
      initialize: (services) => void coreOf(services).events.subscribe(Sold, () => heard.push(id)),
    });
  const trace = [];
  const { game } = await bootPlugins([
    listening('base'),
    listening('user', needs('base')),
    pluginOf('bystander', { trace }),
  ]);
  const registrations = () =>
    game.kernel
      .modules()
      .map(({ id, registrations }) => JSON.stringify([id, registrations]))
      .sort();
  const before = registrations();
  for (let count = 0; count < 20; count++) await game.loadPlugin(listening('base'));
  coreOf(game.kernel.services).events.publish(Sold, { count: 1 });
  expect([heard, registrations(), only('ready', trace)]).toEqual([
    ['base', 'user'],
    before,
    ['bystander'],
  ]);
});

test('a plugin restarts when one that it optionally uses comes or goes', async () => {
  const Phone = defineService('phone.Phone');
  const seen = [];
  const { game, states } = await bootPlugins([
    pluginOf('fishing', {
      manifest: { optionalDependsOn: ['phone'] },
      initialize: (services) => void seen.push(services.getService(Phone)?.ring()),
    }),
  ]);
  await game.loadPlugin(
    pluginOf('phone', {
      registerServices: (registry) => registry.addSingleton(Phone, { ring: () => 'ring' }),
    }),
  );
  await game.removePlugin('phone');
  expect(seen).toEqual([undefined, 'ring', undefined]);
  await game.loadPlugin(pluginOf('phone', { ready: boom }));
  expect(states()).toEqual({ fishing: 'Loaded', phone: 'Failed' });
});

test('an edit that fails brings back the last good version and its dependents, again and again', async () => {
  const { game, states, reasonOf } = await bootPlugins([
    pluginOf('jar', { initialize: saying('jar', 'good') }),
    pluginOf('user', needs('jar')),
  ]);
  for (const edit of [
    { ready: boom },
    { manifest: { author: '' } },
    needs('nobody'),
    needs('user'),
    { configure: boom },
  ]) {
    await game.loadPlugin(pluginOf('jar', { initialize: saying('jar', 'bad'), ...edit }));
    expect([await game.admin.run('jar.say'), states()]).toEqual([
      'good',
      { jar: 'Loaded', user: 'Loaded' },
    ]);
    expect(reasonOf('jar')).toMatch(/The last good version is running. The edit failed/);
  }
  await game.loadPlugin(pluginOf('jar', { initialize: saying('jar', 'better') }));
  expect([await game.admin.run('jar.say'), reasonOf('jar')]).toEqual(['better', null]);
});

function keeping(migrations, parts = {}) {
  const table = defineTable({
    name: 'jar.tips',
    row: z.object({ id: z.string(), total: z.int() }),
    migrations,
  });
  const initialize = (services) => {
    const store = services.getRequiredService(Store);
    const tips = store.open(table);
    if (!tips.size()) store.transact('seed', () => tips.put({ id: 'ann', total: 5 }));
    saying('jar', tips.get('ann').total)(services);
  };
  return {
    name: 'jar',
    fallbackId: 'jar',
    tables: [table],
    plugins: [pluginOf('jar', { initialize, ...parts })],
  };
}

test('a migration is tried on a copy, and once one has committed there is no way back', async () => {
  const trace = [];
  const { game, states, reasonOf } = await bootPlugins([]);
  const save = (source) => game.kernel.updatePlugins({ changed: [source] });
  const toCents = (row) => ({ ...row, total: row.total * 100 });
  await save(keeping([], { trace }));
  await save(keeping([toCents, boom]));
  expect([await game.admin.run('jar.say'), only('shutdown', trace)]).toEqual([5, []]);
  expect(reasonOf('jar')).toMatch(/Migration 2 threw. boom/);

  await save(keeping([toCents], { ready: boom }));
  expect(states()).toEqual({ jar: 'Failed' });
  await save(keeping([toCents]));
  expect(await game.admin.run('jar.say')).toBe(500);
});

test("no command slips past a guard while the guard's plugin restarts", async () => {
  const Selling = defineCancellableEvent('shop.selling', z.object({}));
  const Shop = moduleOf('shop', {
    initialize(services) {
      const { commands, events } = coreOf(services);
      commands.handle(defineCommand({ name: 'shop.sell', description: 'Sell', actor: 'any' }), () =>
        events.propose(Selling, {}),
      );
    },
  });
  const guard = (configure) =>
    pluginOf('guard', {
      configure,
      initialize: (services) =>
        void coreOf(services).events.subscribe(Selling, ({ cancel }) => cancel('No.')),
    });
  const { game } = await bootPlugins([guard()], { modules: [Shop] });
  const gate = pending();
  const reloading = game.loadPlugin(guard(() => gate.promise));
  await game.advance(100);
  const selling = game.admin.attempt('shop.sell');
  await game.advance(100);
  gate.resolve();
  await reloading;
  expect(await selling).toMatchObject({ code: 'core.cancelled' });
});
