import { bootGame } from '@applejack/testing';
import { expect, test } from 'vitest';
import { Log, Plugin, defineService, type ServiceRegistry } from '../../index.ts';
import { moduleOf } from '../../boot/town.fixture.ts';

interface Menu {
  dish(): string;
  price(): number;
}
const Menu = defineService<Menu>('Menu');
const menuOf = (dish: string): Menu => ({ dish: () => dish, price: () => 1 });
const withExtra = (extra: string) => (inner: Menu) => ({
  dish: () => `${inner.dish()} with ${extra}`,
});

const Cafe = moduleOf('cafe', {
  registerServices: (registry) => registry.addSingleton(Menu, menuOf('tea')),
});
const changer = (id: string, registerServices: (registry: ServiceRegistry) => void) =>
  moduleOf(id, { dependsOn: [Cafe], registerServices });

test("a declared module's service can be resolved from registerServices on, by any copy of its token", async () => {
  const dishes: string[] = [];
  const Bar = moduleOf('bar', {
    dependsOn: [Cafe],
    registerServices: (_, services) => void dishes.push(services.getRequiredService(Menu).dish()),
    initialize: (services) =>
      void dishes.push(services.getRequiredService(defineService<Menu>('Menu')).dish()),
  });
  await bootGame({ modules: [Bar] });
  expect(dishes).toEqual(['tea', 'tea']);
});

test.each(['getService', 'getRequiredService'] as const)(
  '%s of an undeclared module names the fix, even if a dependency declares it',
  async (method) => {
    const Bar = moduleOf('bar', { dependsOn: [Cafe] });
    const Pub = moduleOf('pub', {
      dependsOn: [Bar],
      initialize: (services) => void services[method](Menu),
    });
    await expect(bootGame({ modules: [Pub] })).rejects.toThrow(
      'pub resolved Menu, which belongs to cafe. Add CafeModule to its dependsOn.',
    );
  },
);

test('a service that its owner adds only in initialize is not there in registerServices', async () => {
  let kept: ServiceRegistry | undefined;
  const Late = moduleOf('late', {
    registerServices: (registry) => void (kept = registry),
    initialize: () => kept?.addSingleton(Menu, menuOf('tea')),
  });
  const Bar = moduleOf('bar', {
    dependsOn: [Late],
    registerServices: (_, services) => void services.getRequiredService(Menu),
  });
  await expect(bootGame({ modules: [Bar] })).rejects.toThrow(
    /bar resolved Menu, which nothing provides yet.*in registerServices/,
  );
});

test('getService gives undefined for what nobody provides', async () => {
  const game = await bootGame({ modules: [] });
  expect(game.kernel.services.getService(Menu)).toBeUndefined();
});

test('a caller gets the methods of an implementation, and never the object or its fields', async () => {
  class Kitchen implements Menu {
    readonly secret = 'soup';
    dish() {
      return this.secret;
    }
    price() {
      return 2;
    }
  }
  const Diner = moduleOf('diner', {
    registerServices: (registry) => registry.addSingleton(Menu, new Kitchen()),
  });
  const menu = (await bootGame({ modules: [Diner] })).service(Menu);
  expect(menu).not.toBeInstanceOf(Kitchen);
  expect(Object.keys(menu)).toEqual(['dish', 'price']);
  expect(menu.dish()).toBe('soup');
});

test.each<[string, (registry: ServiceRegistry) => void]>([
  [
    'bar provided Menu, which cafe already provides',
    (registry) => registry.addSingleton(Menu, menuOf('ale')),
  ],
  [
    'bar provided Log, which core already provides',
    (registry) => registry.addSingleton(Log, console),
  ],
  [
    "bar replaced Log, but core's services cannot be changed",
    (registry) => registry.replace(Log, console),
  ],
  [
    "bar decorated Log, but core's services cannot be changed",
    (registry) => registry.decorate(Log, (log) => log),
  ],
  [
    'bar changed Menu.prise, but there is no such method. Did you mean "price"?',
    (registry) => registry.replace(defineService('Menu'), { dish: () => '', prise: () => 1 }),
  ],
  [
    'bar changed Menu.cost, but there is no such method. Choose from: dish, price.',
    (registry) => registry.decorate(Menu, () => ({ cost: () => 1 })),
  ],
  [
    "bar's decorator of Menu must return an object",
    (registry) => registry.decorate(Menu, () => undefined),
  ],
  ['Give decorate a function', (registry) => registry.decorate(Menu, { dish: () => '' })],
  [
    'Tap.size is not a method',
    (registry) => registry.addSingleton(defineService('Tap'), { size: 1 }),
  ],
  [
    'bar replaced Tap, which nothing provides',
    (registry) => registry.replace(defineService('Tap'), {}),
  ],
])('the boot stops when %s', async (message, register) => {
  await expect(bootGame({ modules: [changer('bar', register)] })).rejects.toThrow(message);
});

test('changing a service needs its owner declared', async () => {
  const Pub = moduleOf('pub', {
    registerServices: (registry) => registry.replace(Menu, menuOf('ale')),
  });
  await expect(bootGame({ modules: [Cafe, Pub] })).rejects.toThrow(
    'pub replaced Menu, which belongs to cafe',
  );
});

test('a second replacement names both owners', async () => {
  const modules = ['bar', 'pub'].map((id) =>
    changer(id, (registry) => registry.replace(Menu, menuOf(id))),
  );
  await expect(bootGame({ modules })).rejects.toThrow(
    'pub replaced Menu, which bar has already replaced',
  );
});

test('decorators stack in boot order over a replacement, and each is undone with its owner', async () => {
  let menu: Menu | undefined;
  const onTheWayDown: unknown[] = [];
  const layer = (id: string, change: (registry: ServiceRegistry) => void) =>
    moduleOf(id, {
      dependsOn: [Cafe],
      registerServices(registry, services) {
        menu ??= services.getRequiredService(Menu);
        change(registry);
      },
      shutdown: () => void onTheWayDown.push(menu?.dish()),
    });
  const game = await bootGame({
    modules: [
      layer('d', (registry) => registry.decorate(Menu, withExtra('sugar'))),
      layer('c', (registry) => registry.replace(Menu, menuOf('coffee'))),
      layer('b', (registry) => registry.decorate(Menu, withExtra('milk'))),
      layer('a', () => undefined),
    ],
  });
  await game.stop();
  expect(onTheWayDown).toEqual([
    'coffee with milk with sugar',
    'coffee with milk',
    'tea with milk',
    'tea',
  ]);
  expect(() => menu?.dish()).toThrow('Menu.dish was called, but nothing provides it any more.');
});

test("a plugin's change reaches those who resolved earlier, and is undone from under another's", async () => {
  const sourceOf = (id: string, change: (registry: ServiceRegistry) => void) => {
    class Extra extends Plugin {
      readonly manifest = {
        id,
        displayName: id,
        version: '1.0.0',
        author: 'Test',
        dependsOn: [],
        requiresFrameworkVersion: '^1.0.0',
      };
      override readonly dependsOn = [Cafe];
      override registerServices = change;
    }
    return { name: id, fallbackId: id, plugins: [Extra] };
  };
  const game = await bootGame({ modules: [Cafe] });
  const { dish } = game.service(Menu);
  await game.kernel.updatePlugins({
    changed: [
      sourceOf('beans', (registry) => registry.replace(Menu, menuOf('coffee'))),
      sourceOf('milk', (registry) => registry.decorate(Menu, withExtra('milk'))),
      sourceOf('sugar', (registry) => registry.decorate(Menu, withExtra('sugar'))),
    ],
  });
  expect(dish()).toBe('coffee with milk with sugar');
  await game.kernel.updatePlugins({ removed: ['milk', 'beans'] });
  expect(dish()).toBe('tea with sugar');
});
