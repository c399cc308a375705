import { bootGame } from '@applejack/testing';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { moduleOf } from '../../boot/town.fixture.ts';
import { Clock, Registries, defineConfig, defineRegistry, defineService } from '../../index.ts';
import { bootPlugins, pluginOf } from '../../plugins/plugins.fixture.ts';

const Menu = defineService('Menu');
const Config = defineConfig({ name: 'cafe', schema: z.object({ price: z.int().default(2) }) });

const Cafe = Object.assign(
  moduleOf('cafe', {
    registerServices(registry, services) {
      const { menu, settings } = services.resolve({ menu: Menu, settings: Config, clock: Clock });
      registry.addSingleton(Menu, {
        price: () => settings.price,
        bill: (count) => count * menu.price(),
      });
    },
  }),
  { settings: Config },
);
const changing = (change) => pluginOf('bar', { dependsOn: [Cafe], registerServices: change });

test('a module resolves its settings, and its own service before it provides that', async () => {
  const game = await bootGame({ modules: [Cafe], settings: { cafe: { price: 3 } } });
  expect(game.service(Menu).bill(2)).toBe(6);
  await expect(game.restart({ settings: { cafe: { price: 'x' } } })).rejects.toThrow('cafe.price');
});

test("a decorator gives only what it changes, and reaches the module's own calls", async () => {
  const halving = changing((registry) =>
    registry.decorate(Menu, (inner) => ({ price: () => inner.price() / 2 })),
  );
  const { game } = await bootPlugins([halving]);
  expect(game.service(Menu).bill(3)).toBe(3);
  await game.removePlugin('bar');
  expect(game.service(Menu).bill(3)).toBe(6);
});

test("a decorator's call to inner does not lead back into that decorator", async () => {
  const adding = changing((registry) =>
    registry.decorate(Menu, (inner) => ({ price: () => inner.bill(1) + 1 })),
  );
  const { game } = await bootPlugins([adding]);
  expect([game.service(Menu).price(), game.service(Menu).bill(2)]).toEqual([3, 6]);
});

test('a replacement that lacks a method, as one written for an earlier release does, leaves it to the original', async () => {
  const { game, states } = await bootPlugins([
    changing((registry) => registry.replace(Menu, { price: () => 10 })),
  ]);
  expect([states(), game.service(Menu).bill(2)]).toEqual([{ bar: 'Loaded' }, 20]);
  expect(game.logs).toContainEqual(
    expect.objectContaining({
      level: 'warn',
      message: expect.stringContaining('bar replaced Menu without bill'),
    }),
  );
});

test.each([
  ['pub resolved Tap, which nothing provides yet', { tap: defineService('Tap') }],
  ['pub resolved Menu, which belongs to cafe', { menu: Menu }],
  ['pub resolved settings that it has not declared', { settings: { ...Config, name: 'pub' } }],
  ['pub gave resolve one token', Menu],
  ['pub gave resolve, as "menu", undefined, which is not a service', { menu: undefined }],
])('the boot stops when %s', async (message, dependencies) => {
  const Pub = moduleOf('pub', {
    registerServices: (_, services) => void services.resolve(dependencies),
  });
  await expect(bootGame({ modules: [Cafe, Pub] })).rejects.toThrow(message);
});

test('the stages of one run share what once creates, and a reload starts afresh', async () => {
  const seen = [];
  let count = 0;
  const create = () => ++count;
  const note = (...parameters) => void seen.push(parameters.at(-1).once(create));
  const Bar = pluginOf('bar', { registerServices: note, ready: note, shutdown: note });
  const { game } = await bootPlugins([Bar]);
  await game.loadPlugin(Bar);
  expect(seen).toEqual([1, 1, 1, 2, 2]);
});

test("a plugin's registry entry hides a module's with its key, but not one in the module's namespace", async () => {
  const Games = defineRegistry('pub.games', { keyOf: ({ name }) => name });
  const adding = (by, ...names) => ({
    initialize: (services) =>
      names.forEach((name) =>
        services.getRequiredService(Registries).open(Games).add({ name, by }),
      ),
  });
  const { game, reasonOf } = await bootPlugins(
    [pluginOf('bar', adding('bar', 'darts')), pluginOf('inn', adding('inn', 'pub.quiz'))],
    { modules: [moduleOf('pub', adding('pub', 'darts', 'pub.quiz'))] },
  );
  const games = game.service(Registries).open(Games);
  expect([games.get('darts').by, games.all().map(({ by }) => by)]).toEqual(['bar', ['pub', 'bar']]);
  expect(reasonOf('inn')).toContain('where pub already has it');
  await game.removePlugin('bar');
  expect(games.get('darts').by).toBe('pub');
});
