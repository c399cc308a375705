import { expect, test } from 'vitest';
import { z } from 'zod';
import {
  Toast,
  defineCommand,
  defineContentKind,
  defineEvent,
  defineNotice,
  definePanel,
  definePermission,
  defineRegistry,
  defineTable,
  defineTimer,
  defineView,
} from '../index.ts';
import { Sold, bootShop, coreOf, moduleOf, type Shop } from '../boot/town.fixture.ts';
import { Scope } from './scope.ts';

const nothing = z.object({});
const idle = () => undefined;
const Tasks = defineRegistry<string>('town.tasks');

/** Each way to define something under a name. */
const DEFINITIONS = Object.entries<(shop: Shop, name: string) => unknown>({
  command: ({ commands }, name) => commands.handle(defineCommand({ name, description: '' }), idle),
  view: ({ views }, name) => views.provide(defineView({ name, output: nothing }), () => ({})),
  panel: ({ hud }, name) => hud.register(definePanel({ name, title: '' }), () => []),
  timer: ({ clock }, name) => clock.handle(defineTimer({ name, payload: nothing }), idle),
  table: ({ store }, name) => store.open(defineTable({ name, row: z.object({ id: z.string() }) })),
  event: ({ events }, name) => events.publish(defineEvent(name, nothing), {}),
  notice: ({ notices }, name) => notices.send('everyone', defineNotice(name, nothing), {}),
  permission: ({ permissions }, name) =>
    permissions.declare(definePermission({ name, description: '', roles: [] })),
  'content kind': ({ content }, name) =>
    content.provide(defineContentKind({ name, schema: nothing })),
});

test.each(DEFINITIONS)(
  "a %s lies in its owner's namespace, and a closed scope refuses it",
  async (kind, define) => {
    const { game, shop } = await bootShop();
    for (const name of ['core.thing', 'shopping.thing', 'thing']) {
      expect(() => define(shop(), name)).toThrow(`shop cannot own the ${kind} "${name}"`);
    }
    define(shop(), 'shop.thing');
    await game.stop();
    expect(() => define(shop(), 'shop.other')).toThrow('shop has been shut down');
  },
);

test.each(DEFINITIONS.slice(0, 4))(
  'a %s has one handler until that is released',
  async (kind, define) => {
    const { shop } = await bootShop();
    const release = define(shop(), 'shop.thing');
    expect(() => define(shop(), 'shop.thing')).toThrow(
      `the ${kind} shop.thing, which shop already has`,
    );
    if (typeof release === 'function') release();
    expect(define(shop(), 'shop.thing')).toBeTypeOf('function');
  },
);

test('a module that has been shut down can do nothing more', async () => {
  const { game, add, clock, events, notices, registries, store } = await bootShop();
  await game.stop();
  const attempts = [
    add,
    () => store.transact('late', idle),
    () => store.afterCommit(idle),
    () => clock.after(1, idle),
    () => events.subscribe(Sold, idle),
    () => notices.toast('everyone', 'Late'),
    () => registries.open(Tasks).add('late'),
  ];
  for (const attempt of attempts) expect(attempt).toThrow('shop has been shut down');
  expect(game.admin.notices(Toast)).toEqual([]);
});

test('what a module registers is attributed to it, and goes with it unasked', async () => {
  let look = (): unknown => undefined;
  let left: unknown;
  const Before = moduleOf('before', {
    initialize(services) {
      const { commands, registries, views } = coreOf(services);
      look = () =>
        [...commands.list(), ...views.list()]
          .map(({ name }) => name)
          .concat(registries.open(Tasks).all())
          .filter((name) => name.startsWith('shop'));
    },
    shutdown: () => void (left = look()),
  });
  const register = (shop: Shop) => {
    for (const [kind, define] of DEFINITIONS.slice(0, 2)) define(shop, `shop.${kind}`);
    shop.registries.open(Tasks).add('shop.task');
    shop.events.subscribe(Sold, idle);
  };
  const { game } = await bootShop(register, { modules: [Before] });
  expect(look()).toEqual(['shop.command', 'shop.view', 'shop.task']);
  expect(
    game.kernel
      .modules()
      .find(({ id }) => id === 'shop')
      ?.registrations.slice(-4),
  ).toEqual([
    { kind: 'command', name: 'shop.command' },
    { kind: 'view', name: 'shop.view' },
    { kind: 'registry entry', name: 'town.tasks' },
    { kind: 'subscription', name: 'shop.sold' },
  ]);
  await game.stop();
  expect(left).toEqual([]);
  expect(game.kernel.modules().flatMap(({ registrations }) => registrations)).toEqual([]);
});

test('a scope releases newest first, and each thing once', () => {
  const scope = new Scope({ id: 'shop', role: 'module', dependsOnIds: [], rank: 0 });
  const released: string[] = [];
  const [, second] = ['a', 'b', 'c', 'd'].map((name) =>
    scope.own('thing', name, () => released.push(name)),
  );
  second?.();
  second?.();
  scope.close();
  scope.close();
  expect(released).toEqual(['b', 'd', 'c', 'a']);
});
