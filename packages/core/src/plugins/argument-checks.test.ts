import { expect, test } from 'vitest';
import { z } from 'zod';
import { Sold, ada, coreOf } from '../boot/town.fixture.ts';
import {
  ApiRoutes,
  ManagePlugins,
  PanelView,
  PanelsView,
  defineCancellableEvent,
  defineCommand,
  defineMessage,
  definePanel,
  defineTable,
} from '../index.ts';
import { bootPlugins, pluginOf } from './plugins.fixture.ts';

const Tip = { name: 'jar.tip', description: 'Tip' };
const Jar = definePanel({ name: 'jar.panel', title: 'Jar', display: 'on-demand' });
const Tips = defineTable({ name: 'jar.tips', row: z.object({ id: z.string() }) });
const Tipping = defineCancellableEvent('jar.tipping', z.object({}));
const none = () => undefined;
const handling =
  (fields) =>
  ({ commands }) =>
    commands.handle(defineCommand({ ...Tip, ...fields }), none);

const routing =
  (fields) =>
  ({ registries }) =>
    registries
      .open(ApiRoutes)
      .add({ ...Tip, method: 'GET', path: '/api/jar/tip', handle: none, ...fields });

test.each([
  [
    /jar called Notices.toast with a bad "to": expected \{ characterId \}/,
    ({ notices }) => notices.toast(['ada'], 'x'),
  ],
  [/jar called Notices.toast with a bad "to"/, ({ notices }) => notices.toast('ada', 'x')],
  [
    /jar called Notices.toast with a bad "to"/,
    ({ notices }) => notices.toast({ characterIds: 'ada' }, 'x'),
  ],
  [
    /jar called Notices.toast with a bad "to"/,
    ({ notices }) => notices.toast({ characterId: undefined }, 'x'),
  ],
  [
    /bad "text": expected a string or a phrase/,
    ({ notices }) => notices.toast('everyone', defineMessage('jar.hi', 'Hi')),
  ],
  [/bad "tone"/, ({ notices }) => notices.toast('everyone', 'x', 'error')],
  [
    /Hud.open with a bad "panel": expected what definePanel returns/,
    ({ hud }) => hud.open('everyone', Jar.name),
  ],
  [
    /jar opened the panel jar.panel, which hud.register has not been given/,
    ({ hud }) => hud.open('everyone', Jar),
  ],
  [
    /bad "command": there is no "permissions". Did you mean "permission"/,
    handling({ permissions: [] }),
  ],
  [
    /bad "command": permission: expected what definePermission returns/,
    handling({ permission: 'admin' }),
  ],
  [/bad "command": input: expected a zod schema/, handling({ input: { amount: z.int() } })],
  [/bad "command": actor/, handling({ actor: 'player' })],
  [/bad "command": alias: expected one word, without the slash/, handling({ alias: '/tip' })],
  [/EventBus.subscribe with a bad "event"/, ({ events }) => events.subscribe('shop.sold', none)],
  [/bad "options": .*"atomic"/, ({ events }) => events.subscribe(Sold, none, { atomic: true })],
  [
    /a fact cannot be cancelled/,
    ({ events }) => events.subscribe(Sold, none, { onError: 'cancel' }),
  ],
  [
    /a delivery, which only a fact has/,
    ({ events }) => events.subscribe(Tipping, none, { delivery: 'atomic' }),
  ],
  [/Clock.every with a bad "intervalMs"/, ({ clock }) => clock.every(none, 1000)],
  [/Store.transact with a bad "reason"/, ({ store }) => store.transact(none)],
  [
    /bad "table": there is no "index". Did you mean "indexes"/,
    ({ store }) => store.open({ ...Tips, index: {} }),
  ],
  [/jar gave jar.tips.delete an object/, ({ store }) => store.open(Tips).delete({ id: 'a' })],
  [
    /route jar.tip is malformed. .*Did you mean "permission"/,
    routing({ permision: ManagePlugins }),
  ],
  [
    /route jar.tip is public, and so cannot ask for a permission/,
    routing({ isPublic: true, permission: ManagePlugins }),
  ],
  [/route jar.tip is malformed. output/, routing({ output: { a: z.string() } })],
  [/route jar.tip is malformed. method/, routing({ method: 'get' })],
  [/cannot have the path "\/api\/views\/x"/, routing({ path: '/api/views/x' })],
  [/Permissions.has with a bad "actor"/, ({ permissions }) => permissions.has('ada', 'admin')],
])("a plugin's mistake is named: %s", async (message, call) => {
  const { game, reasonOf } = await bootPlugins([]);
  await game.loadPlugin(pluginOf('jar', { ready: (services) => void call(coreOf(services)) }));
  expect(reasonOf('jar')).toMatch(message);
  expect(game.sentNotices).toEqual([]);
});

test('a definition may have keys of its own, for a gate to read', async () => {
  const initialize = (services) => void handling({ cooldownMs: 500, price: 3 })(coreOf(services));
  expect((await bootPlugins([pluginOf('jar', { initialize })])).states()).toEqual({
    jar: 'Loaded',
  });
});

test('every form of audience passes, an actor too', async () => {
  const audiences = [
    'everyone',
    { characterIds: ['ada'] },
    { accountId: 'a' },
    { characterId: 'ada' },
    ada,
  ];
  const ready = (services) => audiences.forEach((to) => coreOf(services).notices.toast(to, 'x'));
  const { game } = await bootPlugins([]);
  await game.loadPlugin(pluginOf('jar', { ready }));
  expect(game.sentNotices.map(({ to }) => to)).toEqual(audiences);
});

test.each([
  [
    /list of blocks of jar.panel .* \[1\].label: expected text/,
    [
      { type: 'text', text: 'x' },
      { type: 'button', command: 'jar.tip' },
    ],
  ],
  [/list of blocks of jar.panel .* \[0\].type/, [{ type: 'txt' }]],
  [/list of blocks of jar.panel .* expected array/, { type: 'text', text: 'x' }],
])(
  'a malformed panel is an incident that names the block, and takes no other panel down: %s',
  async (message, blocks) => {
    const initialize = (services) => {
      const { hud } = coreOf(services);
      hud.register({ ...Jar, display: 'always' }, () => blocks);
      hud.register(definePanel({ name: 'jar.good', title: 'Good' }), () => []);
    };
    const { game } = await bootPlugins([pluginOf('jar', { initialize })]);
    expect(await game.kernel.readView(ada, PanelView.name, { name: Jar.name })).toMatchObject({
      code: 'core.internal',
    });
    expect(game.takeErrors()).toMatchObject([
      { module: 'jar', message: expect.stringMatching(message) },
    ]);
    expect((await game.as(ada).view(PanelsView)).panels).toMatchObject([{ name: 'jar.good' }]);
  },
);
