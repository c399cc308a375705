import { expect, test } from 'vitest';
import { z } from 'zod';
import { BadInput, Plugin, defineContentKind, defineRegistry, reference } from '../../index.ts';
import { bootShop } from '../../boot/town.fixture.ts';

const Goods = defineContentKind({ name: 'shop', schema: z.object({ price: z.int().default(1) }) });
const Offers = defineContentKind({
  name: 'shop.offers',
  schema: z.object({ goods: z.array(reference(Goods)) }),
});

async function bootWith(content: Record<string, unknown>) {
  const town = await bootShop(
    ({ content }) => {
      content.provide(Goods);
      content.provide(Offers);
      content.add(Goods, { pear: { price: 2 }, plum: { price: 2 } });
    },
    { content },
  );
  return { ...town, goods: town.content.open(Goods), offers: town.content.open(Offers) };
}

function farmWith(value: unknown) {
  class Farm extends Plugin {
    readonly manifest = {
      id: 'farm',
      displayName: 'Farm',
      version: '1.0.0',
      author: 'Test',
      dependsOn: [],
      requiresFrameworkVersion: '^1.0.0',
    };
  }
  return {
    changed: [
      {
        name: 'farm',
        fallbackId: 'farm',
        plugins: [Farm],
        content: [{ file: 'farm.yaml', value }],
      },
    ],
  };
}

test('entries are frozen, have their id and defaults, and come in order of id', async () => {
  const { goods } = await bootWith({
    'a.yaml': { $schema: 'x', shop: { tea: null, apple: {} } },
    'empty.yaml': null,
  });
  expect(goods.all().map(({ id }) => id)).toEqual(['apple', 'pear', 'plum', 'tea']);
  expect([goods.get('tea'), goods.get('constructor')]).toEqual([
    { id: 'tea', price: 1 },
    undefined,
  ]);
  expect(Object.isFrozen(goods.get('tea'))).toBe(true);
});

test("a plugin's entry overrides a module's until it goes, and the town's overrides both", async () => {
  const { game, goods } = await bootWith({ 'a.yaml': { shop: { plum: { price: 9 } } } });
  const prices = () => goods.all().map(({ price }) => price);
  await game.kernel.updatePlugins(farmWith({ shop: { pear: { price: 5 }, plum: { price: 5 } } }));
  expect(prices()).toEqual([5, 9]);
  await game.kernel.updatePlugins({ removed: ['farm'] });
  expect(prices()).toEqual([2, 9]);
});

test.each([
  [{ shop: { tea: { prize: 1 } } }, 'a.yaml: shop.tea.prize: unknown name. Did you mean "price"?'],
  [{ shop: { tea: { price: 'low' } } }, 'a.yaml: shop.tea.price: Invalid input'],
  [{ shop: { 'green tea': {} } }, 'an id is up to 100 letters'],
  [{ shop: ['tea'] }, 'a.yaml: shop: expected entries by id'],
  [{ shpo: {} }, 'a.yaml: shpo: unknown kind of content. Did you mean "shop"?'],
  [['shop'], 'a.yaml: expected kinds of content at the top'],
  [
    { 'shop.offers': { deal: { goods: ['plum', 'paer'] } } },
    'deal.goods[1]: there is no "paer". Did you mean "pear"?',
  ],
  [{ shop: { milk: {} } }, 'b.yaml: shop.milk: "milk" is already defined in a.yaml'],
])('broken content stops the boot, and says where: %j', async (value, message) => {
  const boot = bootWith({ 'a.yaml': value, 'b.yaml': { shop: { milk: {} } } });
  await expect(boot).rejects.toBeInstanceOf(BadInput);
  await expect(boot).rejects.toThrow(message);
});

test('what needs an absent plugin is inert, with what refers to it, until the plugin comes', async () => {
  const { game, goods, offers } = await bootWith({
    'a.yaml': {
      shop: { egg: { requires: ['farm'] }, pear: { requires: ['farm'], price: 7 } },
      'shop.offers': {
        eggs: { goods: ['egg'] },
        hay: { goods: ['farm.hay'] },
        pears: { goods: ['pear'] },
      },
      'barn.stalls': { first: {} },
    },
  });
  const state = () => [offers.all().map(({ id }) => id), goods.get('pear')?.price];
  expect(state()).toEqual([['pears'], 2]);
  const warnings = game.logs.filter(({ level }) => level === 'warn').map(({ message }) => message);
  expect(warnings).toContainEqual(
    expect.stringContaining('a.yaml: shop.egg: is inert, because farm is not running'),
  );
  expect(warnings).toHaveLength(5);
  await game.kernel.updatePlugins(farmWith({ shop: { 'farm.hay': {} } }));
  expect(state()).toEqual([['eggs', 'hay', 'pears'], 7]);
});

test("a kind's own check is reported, and runs again when what it read changes", async () => {
  const Licences = defineRegistry<string>('shop.licences');
  const boot = (id: string) =>
    bootShop(
      ({ content, registries }) => {
        const licences = registries.open(Licences);
        content.provide(Goods, {
          check(entry, report) {
            if (!licences.all().includes(entry.id)) report.missing([], entry.id, licences.all());
          },
        });
        licences.add('ale');
      },
      { content: { 'a.yaml': { shop: { [id]: {} } } } },
    );
  await expect(boot('ael')).rejects.toThrow(
    'a.yaml: shop.ael: there is no "ael". Did you mean "ale"?',
  );

  const { content, registries } = await boot('farm.cider');
  expect(content.open(Goods).all()).toEqual([]);
  registries.open(Licences).add('farm.cider');
  expect(content.open(Goods).all()).toHaveLength(1);
});

test('a reader takes the files that it claims', async () => {
  const reader = {
    claims: ({ file }: { file: string }) => file.endsWith('.list'),
    read: ({ value }: { value: unknown }) =>
      Object.fromEntries(
        z
          .array(z.string())
          .parse(value)
          .map((id) => [id, {}]),
      ),
  };
  const boot = (value: unknown) =>
    bootShop(({ content }) => content.provide({ ...Goods, reader }), {
      content: { 'a.list': value },
    });
  expect((await boot(['tea'])).content.open(Goods).all()).toEqual([{ id: 'tea', price: 1 }]);
  await expect(boot(5)).rejects.toThrow(/^a\.list: /);
});

test('entries added while running can be released, and broken ones change nothing', async () => {
  const { content, goods } = await bootWith({});
  expect(() => content.add(Goods, { tea: {}, ale: { price: 0.5 } })).toThrow(
    'the code of shop: shop.ale.price',
  );
  expect(goods.get('tea')).toBeUndefined();
  const release = content.add(Goods, { tea: {} });
  expect(goods.get('tea')).toBeDefined();
  release();
  expect(goods.get('tea')).toBeUndefined();
});
