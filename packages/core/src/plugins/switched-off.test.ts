import { expect, test } from 'vitest';
import { z } from 'zod';
import { coreOf, moduleOf } from '../boot/town.fixture.ts';
import {
  Content,
  EnablePlugin,
  ModulesView,
  defineConfig,
  defineContentKind,
  defineEvent,
  reference,
} from '../index.ts';
import { bootPlugins, needs, pluginOf } from './plugins.fixture.ts';
import { Selling, ShopModule, bootTill, tillPlugin } from './till.fixture.ts';

const Cars = defineContentKind({ name: 'cars', schema: z.object({}) });
const Goods = defineContentKind({ name: 'mall', schema: z.object({}) });
const Stalls = defineContentKind({
  name: 'mall.stalls',
  schema: z.object({
    wares: z.array(z.object({ item: reference(Goods) })),
    van: reference(Cars).optional(),
  }),
});
const Opened = defineEvent('mall.opened', z.null());
const heard = [];
const CarsModule = moduleOf('cars', {
  configure: (context) =>
    void context.load(
      defineConfig({ name: 'cars', schema: z.object({ top: z.int().optional() }) }),
    ),
  initialize(services) {
    coreOf(services).content.provide(Cars);
    coreOf(services).events.subscribe(Opened, () => heard.push('opened'), { delivery: 'durable' });
  },
});
const MallModule = moduleOf('mall', {
  initialize(services) {
    coreOf(services).content.provide(Goods);
    coreOf(services).content.provide(Stalls, { optionalLists: ['wares'] });
  },
});
const wares = (...items) => items.map((item) => ({ item }));
const TOWN = {
  modules: [CarsModule, MallModule],
  settings: { cars: { top: 90 }, plugins: { taxi: { fare: 3 } } },
  content: {
    'a.yaml': {
      cars: { van: {} },
      mall: { pear: {}, fuel: { requires: ['cars'] }, meter: { requires: ['taxi'] } },
      'mall.stalls': {
        mixed: { wares: wares('fuel', 'pear', 'meter') },
        mobile: { wares: wares('pear'), van: 'van' },
      },
    },
  },
};
const PLUGINS = [
  pluginOf('taxi', { dependsOn: [CarsModule] }),
  pluginOf('tips', needs('taxi')),
  pluginOf('other'),
];
const complaints = (game) =>
  game.logs.filter(({ level }) => level !== 'info').map(({ message }) => message);

test("a module's settings, content and plugins go inert with one warning, and return with it", async () => {
  const { game, catalog, states, reasonOf } = await bootPlugins(PLUGINS, {
    ...TOWN,
    disabledModules: ['cars'],
  });
  const stalls = () => game.service(Content).open(Stalls).all();
  expect(states()).toEqual({ other: 'Loaded', taxi: 'Disabled', tips: 'Disabled' });
  expect(
    catalog()
      .current()
      .map(({ isOffByChoice }) => isOffByChoice),
  ).toEqual([false, true, true]);
  expect(reasonOf('tips')).toContain('It needs the module cars, which is switched off.');
  expect(stalls()).toEqual([{ id: 'mixed', wares: wares('pear') }]);
  expect(complaints(game)).toEqual([
    expect.stringMatching(/^Switched off: the module cars, and the plugins taxi, tips\./),
  ]);
  expect(await game.admin.view(ModulesView)).toEqual({ ids: ['core', 'mall'] });

  await game.restart({ disabledModules: [] });
  expect(stalls().map((stall) => stall.wares.length)).toEqual([3, 1]);
  expect(Object.values(states())).toEqual(['Loaded', 'Loaded', 'Loaded']);
});

test('a misspelling is still refused while a module is off', async () => {
  const content = {
    'a.yaml': { mall: { pear: {} }, 'mall.stalls': { one: { wares: wares('paer') } } },
  };
  await expect(bootPlugins([], { ...TOWN, content, disabledModules: ['cars'] })).rejects.toThrow(
    'Did you mean "pear"?',
  );
});

test("facts wait for a module's durable subscriber while it is off", async () => {
  const mall = moduleOf('mall', {
    ready: (services) => void (mall.opens && coreOf(services).events.publish(Opened, null)),
  });
  const { game } = await bootPlugins([], { modules: [CarsModule, mall] });
  await game.restart({ disabledModules: ['cars'] });
  mall.opens = true;
  await game.restart();
  mall.opens = false;
  await game.restart({ disabledModules: [] });
  await game.advance(0);
  expect(heard).toEqual(['opened']);
});

test("what names a switched-off plugin's content goes inert with no warning of its own", async () => {
  const content = {
    'a.yaml': { mall: { pear: {} }, 'mall.stalls': { one: { wares: wares('fig', 'pear') } } },
  };
  const { game } = await bootPlugins([], { modules: [MallModule] });
  const farm = {
    name: 'farm',
    fallbackId: 'farm',
    plugins: [pluginOf('farm')],
    content: [{ file: 'farm.yaml', value: { mall: { fig: {} } } }],
  };
  await game.kernel.updatePlugins({ changed: [farm] });
  await game.reloadContent(content);
  await game.kernel.updatePlugins({ disabledIds: ['farm'] });
  expect(game.service(Content).open(Stalls).get('one').wares).toEqual(wares('pear'));
  expect(complaints(game)).toEqual([expect.stringMatching(/^Switched off: the plugin farm\./)]);
});

test('a plugin that the settings list is off until they do not, whatever staff say', async () => {
  const { game, states } = await bootPlugins([pluginOf('taxi')], {
    disabledPlugins: ['taxi', 'txai'],
  });
  expect(await game.admin.attempt(EnablePlugin, { id: 'taxi' })).toMatchObject({
    code: 'core.plugin-listed-off',
  });
  expect(states()).toEqual({ taxi: 'Disabled' });
  expect(complaints(game)).toContain(
    'server.disabledPlugins lists txai, but no such plugin is installed. Did you mean "taxi"?',
  );
  await game.kernel.updatePlugins({ disabledIds: [] });
  expect(states()).toEqual({ taxi: 'Loaded' });
});

test("switching a module off does not lift its plugin's strict guard, and switching the plugin off does", async () => {
  const guard = tillPlugin(
    'guard',
    ({ events }) => void events.subscribe(Selling, () => undefined, { onError: 'cancel' }),
    {
      dependsOn: [ShopModule, CarsModule],
    },
  );
  const { game, buy } = await bootTill([guard]);
  await game.restart({ disabledModules: ['cars'] });
  expect(await buy()).toBe('core.guard-down');
  expect(game.takeErrors()).toMatchObject([
    { message: expect.stringContaining('is refused: shop.selling') },
  ]);
  await game.restart({ disabledPlugins: ['guard'] });
  expect(await buy()).toBe('ok');
});
