import { expect, test } from 'vitest';
import {
  CommandGates,
  DisablePlugin,
  EnablePlugin,
  EventBus,
  Refusal,
  Registries,
  defineRegistry,
} from '../index.ts';
import { Sold, ada, boom, coreOf, pending } from '../boot/town.fixture.ts';
import { Browse, Selling, Till, bootTill, staff, tillPlugin } from './till.fixture.ts';

const refuse = () => {
  throw new Refusal('guard.no', 'No.');
};
const STRICT = { onError: 'cancel' };
const GUARDS = {
  'a subscriber that cancels': ({ events }) =>
    events.subscribe(Selling, ({ cancel }) => cancel('No.')),
  'an atomic subscriber': ({ events }) => events.subscribe(Sold, refuse, { delivery: 'atomic' }),
  'a gate': ({ registries }) => registries.open(CommandGates).add(refuse),
};

/** Reloads `guard` as a version that does not start until told to. */
async function slowReload(game, initialize) {
  const start = pending();
  const loaded = game.loadPlugin(
    tillPlugin('guard', initialize, { configure: () => start.promise }),
  );
  await game.advance(0);
  return () => (start.resolve(), loaded);
}

test.each(Object.entries(GUARDS))(
  'nothing slips past %s that takes seconds to reload',
  async (_, guard) => {
    const { game, buy, sold } = await bootTill([tillPlugin('guard', guard)]);
    const refusal = await buy();
    const finish = await slowReload(game, guard);
    const attempts = [];
    for (let count = 0; count < 25; count++) {
      attempts.push(buy({ idempotencyKey: `key ${count}` }));
      await game.advance(100);
    }
    await finish();
    expect([refusal === 'ok', await Promise.all(attempts), sold()]).toEqual([
      false,
      Array(25).fill(refusal),
      0,
    ]);
    await game.stop();
  },
);

test('after a second, only what the reloading plugin has a say in waits, and then succeeds', async () => {
  const { game, buy, sold } = await bootTill([
    tillPlugin('guard', GUARDS['a subscriber that cancels']),
  ]);
  const finish = await slowReload(game);
  await game.advance(1000);
  const buying = buy();
  const selling = game.kernel.outsideReload(async () => game.service(Till).sell(10));
  await game.as(ada).run(Browse);
  expect(() => game.service(Till).sell(100)).toThrow('guard, which checks that, is starting');
  expect(game.service(EventBus).publish(Selling, { count: 1 }).isCancelled).toBe(true);
  expect(sold()).toBe(0);
  await finish();
  await selling;
  expect([await buying, sold()]).toEqual(['ok', 11]);
});

const decorate = (sell) => (registry) =>
  registry.decorate(Till, (inner) => ({ ...inner, sell: (count) => sell(inner, count) }));
const Checks = defineRegistry('shop.checks', { onError: 'refuse' });

test('what cannot wait for a decorator or a refusing registry is refused, and a service still answers reads', async () => {
  const guard = (parts) =>
    tillPlugin('guard', ({ registries }) => registries.open(Checks).add(refuse), {
      registerServices: decorate(refuse),
      ...parts,
    });
  const { game, sold } = await bootTill([guard()]);
  const start = pending();
  const loaded = game.loadPlugin(guard({ configure: () => start.promise }));
  await game.advance(0);
  const checks = game.service(Registries).open(Checks);
  for (const attempt of [
    () => game.service(Till).sell(1),
    () => checks.forEachIsolated((check) => check()),
  ])
    expect(attempt).toThrow(expect.objectContaining({ code: 'core.reloading' }));
  expect(sold()).toBe(0);
  start.resolve();
  await loaded;
  await game.removePlugin('guard');
  game.service(Till).sell(1);
  expect(sold()).toBe(1);
});

test.each([
  [
    'has gained a decorator',
    [],
    'initialize',
    { registerServices: decorate((inner, count) => inner.sell(count)) },
  ],
  ['was down, and subscribes when it is ready', [tillPlugin('guard', boom)], 'ready', {}],
])('nothing slips past a slow guard that %s', async (_, between, stage, parts) => {
  const forbid = ({ events }) => events.subscribe(Selling, ({ cancel }) => cancel('No.'), STRICT);
  const { game, buy } = await bootTill([tillPlugin('guard', forbid)]);
  if (between.length) await game.crash({ plugins: between });
  const start = pending();
  const slowly = async (services) => (await start.promise, forbid(coreOf(services)));
  const loaded = game.loadPlugin(tillPlugin('guard', undefined, { ...parts, [stage]: slowly }));
  await game.advance(1100);
  const buying = buy();
  await game.advance(100);
  start.resolve();
  await loaded;
  expect(await buying).toBe('core.cancelled');
});

const strict = tillPlugin('guard', ({ events }) =>
  events.subscribe(Selling, () => undefined, STRICT),
);
const broken = tillPlugin('guard', boom);

test.each([
  ['mended', (game) => game.loadPlugin(strict)],
  ['removed', (game) => game.removePlugin('guard')],
  ['switched off', (game) => game.as(staff).run(DisablePlugin, { id: 'guard' })],
])('what a strict guard checked is refused while it is down, until it is %s', async (_, end) => {
  const { game, buy, reasonOf } = await bootTill([strict]);
  await game.crash({ plugins: [broken] });
  const key = { idempotencyKey: 'one' };
  expect(await buy(key)).toBe('core.guard-down');
  expect(reasonOf('guard')).toContain('what it guarded is refused: shop.selling');
  await game.as(ada).run(Browse);
  await end(game);
  await game.advance(0);
  expect(await buy(key)).toBe('ok');
});

test('a guard whose manifest cannot be read any more is known by its file', async () => {
  const { game, buy } = await bootTill([]);
  const source = { name: 'plugins/file.ts', fallbackId: 'file' };
  const flaky = tillPlugin('guard', ({ events, registries }) => {
    events.subscribe(Selling, () => undefined, STRICT);
    registries.open(CommandGates).add(boom);
  });
  await game.kernel.updatePlugins({ changed: [{ ...source, plugins: [flaky] }] });
  for (let count = 0; count < 10; count++) await buy();
  await game.kernel.updatePlugins({ changed: [{ ...source, plugins: [], failure: 'A typo.' }] });
  expect(await buy()).toBe('core.guard-down');
});

test('a guard that is still down when it is switched on again refuses again', async () => {
  const { game, buy } = await bootTill([strict]);
  await game.crash({ plugins: [broken] });
  await game.as(staff).run(DisablePlugin, { id: 'guard' });
  await game.restart();
  expect(await buy()).toBe('ok');
  await game.as(staff).run(EnablePlugin, { id: 'guard' });
  expect(await buy()).toBe('core.guard-down');
});

test('a guard that is renamed and broken at once still guards, but not once that file goes too', async () => {
  const { game, buy } = await bootTill([strict]);
  const typo = (id) => ({
    name: `plugins/${id}.ts`,
    fallbackId: id,
    plugins: [],
    failure: 'A typo.',
  });
  await game.kernel.updatePlugins({ changed: [typo('other')] });
  await game.kernel.updatePlugins({ changed: [typo('renamed')], removed: ['plugins/guard'] });
  expect(await buy()).toBe('core.guard-down');
  await game.kernel.updatePlugins({ removed: ['plugins/renamed.ts'] });
  expect(await buy()).toBe('ok');
});

test('only a strict guard that ran is remembered, also if it subscribed late', async () => {
  const late = tillPlugin('late', ({ clock, events }) =>
    clock.after(5, () => events.subscribe(Selling, () => undefined, STRICT)),
  );
  const lax = tillPlugin('guard', GUARDS['a subscriber that cancels']);
  const { game, buy } = await bootTill([lax]);
  await game.restart({ plugins: [broken, late] });
  expect(await buy()).toBe('ok');
  await game.advance(5);
  await game.restart({ plugins: [tillPlugin('late', boom)] });
  expect(await buy()).toBe('core.guard-down');
});

test("a strict guard that has yet to start does not fail another plugin's start", async () => {
  const { game, sold, states } = await bootTill([
    tillPlugin('early', ({ till }) => till.sell(1)),
    strict,
  ]);
  await game.restart();
  expect([states(), sold()]).toEqual([{ early: 'Loaded', guard: 'Loaded' }, 2]);
});

test.each([
  ['a strict guard that is down', { plugins: [broken] }, 'core.guard-down'],
  ['a required plugin that is down', { plugins: [], requiredPlugins: ['guard'] }, 'core.locked'],
  [
    'a strict guard that throws',
    { plugins: [tillPlugin('guard', ({ events }) => events.subscribe(Selling, boom, STRICT))] },
    'core.cancelled',
  ],
])('%s keeps out every entrant but staff', async (_, town, code) => {
  const { game } = await bootTill([strict]);
  await game.restart(town);
  const enter = (entrant) => game.service(EventBus).propose(Selling, { count: 1 }, { entrant });
  expect(() => enter(ada)).toThrow(expect.objectContaining({ code, isTemporary: true }));
  expect(() => enter(staff)).not.toThrow();
});

test('a Refusal from a guard is no veto, and the log says what is', async () => {
  const { game, buy } = await bootTill([
    tillPlugin('guard', ({ events }) => events.subscribe(Selling, refuse)),
  ]);
  expect(await buy()).toBe('ok');
  expect(game.takeErrors()[0].message).toContain('call cancel(reason)');
});
