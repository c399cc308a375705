import { expect, test } from 'vitest';
import { bootKernel } from '../host.ts';
import { defineService } from '../index.ts';
import { plainHost } from '../boot/host.fixture.ts';
import { boom, coreOf, moduleOf, Sold } from '../boot/town.fixture.ts';
import { bootPlugins, pluginOf } from '../plugins/plugins.fixture.ts';

test("a handler's time is its owner's, a slow one is named, and quick ones are only sampled", async () => {
  const { host, logs } = plainHost();
  let [nowMs, readCount] = [0, 0];
  host.clock.monotonicMs = () => (readCount++, nowMs);
  const taking = (id, costMs) =>
    pluginOf(id, {
      initialize: (services) =>
        void coreOf(services).events.subscribe(Sold, function tally() {
          nowMs += costMs;
        }),
    });
  const source = (id, costMs) => ({ name: id, fallbackId: id, plugins: [taking(id, costMs)] });
  const kernel = await bootKernel({
    host,
    modules: [],
    plugins: { sources: [source('quick', 0.125)] },
  });
  const publish = (count) =>
    Array.from({ length: count }, () => coreOf(kernel.services).events.publish(Sold, { count: 1 }));
  const spentMs = (id) => kernel.modules().find((module) => module.id === id).spentMs;

  publish(1600);
  expect(spentMs('quick')).toBe(200);
  expect(readCount).toBeLessThan(300);

  await kernel.updatePlugins({ changed: [source('slow', 40)] });
  publish(3);
  expect(spentMs('slow')).toBe(120);
  expect(logs.filter(({ level }) => level === 'warn')).toMatchObject([
    {
      module: 'slow',
      message: expect.stringMatching(/subscriber tally of shop.sold in slow is slow.*40 ms/),
    },
  ]);
  await kernel.stop();
});

test("a throw from a plugin's decorator is blamed on the plugin, not on the module that called it", async () => {
  const Prices = defineService('Prices');
  const Shop = moduleOf('shop', {
    registerServices: (registry) => registry.addSingleton(Prices, { apple: () => 1 }),
    initialize: (services) =>
      void coreOf(services).clock.after(1, () => services.getRequiredService(Prices).apple()),
  });
  const { game } = await bootPlugins([
    pluginOf('sale', {
      dependsOn: [Shop],
      registerServices: (registry) => registry.decorate(Prices, () => ({ apple: boom })),
    }),
  ]);
  await game.advance(1);
  expect(game.takeErrors()).toMatchObject([{ module: 'sale' }]);
});
