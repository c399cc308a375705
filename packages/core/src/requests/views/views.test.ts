import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import {
  CharacterLocators,
  defineCommand,
  defineContentKind,
  defineRegistry,
  defineView,
} from '../../index.ts';
import { ada, bo, boom, bootShop, type Shop } from '../../boot/town.fixture.ts';

const Anything = defineView({ name: 'shop.anything', output: z.unknown() });
const Prices = defineContentKind({ name: 'shop', schema: z.object({}) });
const Offers = defineRegistry<string>('shop.offers');

type Act = (shop: Shop) => unknown;
const put =
  (id: string, shelf?: string): Act =>
  ({ stock }) =>
    stock.put({ id, count: 2, shelf });

/** Each starts with an apple on the top shelf. */
const DEPENDENCIES: [what: string, read: Act, unrelated: Act, related: Act][] = [
  ['a row', ({ stock }) => stock.get('apple'), put('pear'), put('apple')],
  [
    'a deleted row',
    ({ stock }) => stock.get('apple'),
    put('pear'),
    ({ stock }) => stock.delete('apple'),
  ],
  ['an absent id', ({ stock }) => stock.get('plum'), put('pear'), put('plum')],
  [
    'a row joining an index key',
    ({ stock }) => stock.find('shelf', 'low'),
    put('pear', 'top'),
    put('apple', 'low'),
  ],
  [
    'a row leaving an index key',
    ({ stock }) => stock.count('shelf', 'top'),
    put('pear', 'low'),
    put('apple'),
  ],
  [
    'a row within an index key',
    ({ stock }) => stock.findOne('shelf', 'top'),
    put('pear'),
    put('apple', 'top'),
  ],
  ["an index's keys", ({ stock }) => stock.keys('shelf'), () => undefined, put('pear', 'low')],
  ['a whole table', ({ stock }) => stock.all(), ({ stock }) => stock.delete('plum'), put('pear')],
  ["a table's size", ({ stock }) => stock.size(), () => undefined, put('pear')],
  [
    'content',
    ({ content }) => content.open(Prices).all(),
    put('pear'),
    ({ content }) => content.add(Prices, { tea: {} }),
  ],
  [
    'a registry',
    ({ registries }) => registries.open(Offers).all(),
    put('pear'),
    ({ registries }) => registries.open(Offers).add('sale'),
  ],
];

test.each(DEPENDENCIES)(
  'a view follows %s, and nothing else',
  async (_, read, unrelated, related) => {
    const { game, change, shop, stock, views } = await bootShop(({ content }) =>
      content.provide(Prices),
    );
    change(() => stock.put({ id: 'apple', count: 1, shelf: 'top' }));
    const select = vi.fn(() => read(shop()));
    views.provide(Anything, select);
    const { updates } = await game.as(ada).watch(Anything);

    change(() => unrelated(shop()));
    await game.advance(0);
    expect(select).toHaveBeenCalledOnce();
    change(() => related(shop()));
    await game.advance(0);
    expect(updates.slice(1)).toEqual([{ ok: true, value: read(shop()) ?? null }]);
    expect(updates[1]).not.toEqual(updates[0]);
  },
);

test('a signal wakes only the views that read its key', async () => {
  const { game, views } = await bootShop();
  const signal = views.signal();
  views.provide(Anything, ({ actor }) => signal.read(actor.characterId));
  const watches = [await game.as(ada).watch(Anything), await game.as(bo).watch(Anything)];
  signal.changed('bo');
  signal.changed();
  await game.advance(0);
  expect(watches.map(({ updates }) => updates.length)).toEqual([1, 2]);
});

test('a view forgets what it no longer reads, ignores a rollback, and runs once for many commits', async () => {
  const { game, add, change, count, views } = await bootShop();
  views.provide(Anything, () => count('apple') || count('pear'));
  const { updates, stop } = await game.as(ada).watch(Anything);
  const steps = [
    () => expect(() => change(() => [add('apple'), boom()])).toThrow('boom'),
    () => [1, 2, 3].map(() => change(add)),
    () => change(() => add('pear')),
    () => [change(add), stop()],
  ];
  for (const step of steps) {
    step();
    await game.advance(0);
  }
  expect(updates).toEqual([0, 3].map((value) => ({ ok: true, value })));
});

test('an update arrives before the answer to the command that caused it', async () => {
  const Add = defineCommand({ name: 'shop.add', description: 'Add' });
  const { game, add, commands, count, views } = await bootShop();
  commands.handle(Add, () => add());
  views.provide(Anything, () => count());
  const { updates } = await game.as(ada).watch(Anything);
  expect(await game.kernel.dispatch(ada, Add.name, {}).then(() => updates.at(-1))).toEqual({
    ok: true,
    value: 1,
  });
});

test('input is checked, and fields that the output does not list stay on the server', async () => {
  const Item = defineView({
    name: 'shop.item',
    input: z.object({ id: z.string() }),
    output: z.object({ id: z.string() }),
  });
  const { game, views } = await bootShop();
  views.provide(Item, ({ input: { id } }) => ({ id, cost: 3 }));
  expect(await game.as(ada).view(Item, { id: 'apple' })).toEqual({ id: 'apple' });
  await expect(game.as(ada).view('shop.item', {})).rejects.toMatchObject({
    code: 'core.invalid-input',
  });
});

test('a watch outlasts refusals, and follows its provider and the character being played', async () => {
  const { game, add, change, count, registries, views } = await bootShop();
  registries.open(CharacterLocators).add(() => [undefined, 'ada', 'cy'][count()]);
  const { updates } = await game.as({ kind: 'player', id: 'a' }).watch(Anything);
  const release = views.provide(Anything, ({ actor }) => actor.characterId);
  for (const step of [() => undefined, () => change(add), () => change(add), release]) {
    step();
    await game.advance(0);
  }
  expect(updates.map((update) => (update.ok ? update.value : update.code))).toEqual([
    'core.unknown-view',
    'core.no-character',
    'ada',
    'cy',
    'core.unknown-view',
  ]);
});

test.each<[string, Act]>([
  ['boom', boom],
  ['may only read', ({ add, change }) => change(add)],
  ['must be synchronous', async () => 1],
  ['is not plain data', () => new Set()],
])('a faulty view is an incident, and changes nothing: %s', async (cause, select) => {
  const { game, count, errors, shop, views } = await bootShop();
  views.provide(Anything, () => select(shop()));
  await expect(game.as(ada).view(Anything)).rejects.toMatchObject({ code: 'core.internal' });
  expect([count(), errors()]).toEqual([0, [expect.stringContaining(cause)]]);
});
