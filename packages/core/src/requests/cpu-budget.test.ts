import { expect, test } from 'vitest';
import { z } from 'zod';
import { MemoryStorage, Settings, bootKernel } from '../host.ts';
import { Queries, defineCommand, defineQuery, defineView } from '../index.ts';
import { plainHost } from '../boot/host.fixture.ts';
import { Stock, ada, bo, coreOf, moduleOf } from '../boot/town.fixture.ts';

const Work = z.object({ ms: z.number() });
const Step = defineCommand({
  name: 'shop.step',
  description: 'Step',
  input: Work,
  output: z.int(),
});
const Steps = defineView({ name: 'shop.steps', input: Work, output: z.int() });
const Search = defineQuery({
  name: 'shop.search',
  description: 'Search',
  input: Work,
  output: z.null(),
});

/** A server on a clock that only work and waiting move. `turnsMs` has the work of each turn of its loop. */
async function busyShop(settings = {}) {
  const time = { nowMs: 0, idleMs: 0, turnsMs: [] };
  const timers = new Set();
  const setTimer = (delayMs, run) => {
    const timer = { atMs: time.nowMs + Math.ceil(delayMs), run };
    timers.add(timer);
    return () => timers.delete(timer);
  };
  const clock = {
    monotonicMs: () => time.nowMs,
    idleMs: () => time.idleMs,
    realMs: () => 0,
    setTimer,
    defer: (run) => setTimer(0, run),
  };
  const Shop = moduleOf('shop', {
    initialize(services) {
      const { commands, store, views } = coreOf(services);
      const stock = store.open(Stock);
      const work = ({ ms }) => void (time.nowMs += ms);
      const count = ({ id }) => stock.get(id)?.count ?? 0;
      commands.handle(
        Step,
        ({ actor, input }) => (
          work(input),
          stock.put({ id: actor.id, count: count(actor) + 1 }).count
        ),
      );
      views.provide(Steps, ({ actor, input }) => (work(input), count(actor)));
      services
        .getRequiredService(Queries)
        .handle(Search, async ({ input }) => (await null, work(input), null));
    },
  });
  const { host } = plainHost({ clock, storage: new MemoryStorage() });
  const kernel = await bootKernel({
    host,
    modules: [Shop],
    settings: new Settings({ file: 'settings', value: settings }),
  });
  kernel.open();

  async function runFor(durationMs) {
    let isOver = false;
    setTimer(durationMs, () => (isOver = true));
    while (!isOver) {
      const next = [...timers].reduce((a, b) => (b.atMs < a.atMs ? b : a));
      timers.delete(next);
      time.idleMs += Math.max(0, next.atMs - time.nowMs);
      const startedMs = (time.nowMs = Math.max(time.nowMs, next.atMs));
      next.run();
      await new Promise(setImmediate);
      time.turnsMs.push(time.nowMs - startedMs);
    }
  }
  const every = (intervalMs, run) => setTimer(intervalMs, () => (every(intervalMs, run), run()));
  return { kernel, time, runFor, every, busyShare: () => 1 - time.idleMs / time.nowMs };
}

test('128 costly watches and 45 commands a second take a tenth of the server, in short slices', async () => {
  const { kernel, time, runFor, every, busyShare } = await busyShop();
  const seen = Array(128).fill(0);
  for (const index of seen.keys())
    kernel.watchView(ada, Steps.name, { ms: 1 }, ({ value }) => (seen[index] = value));
  const lags = [];
  every(22, () =>
    kernel
      .dispatch(ada, Step.name, { ms: 0 })
      .then(({ value }) => lags.push(value - Math.min(...seen))),
  );
  const waits = [];
  every(100, () => {
    const sentMs = time.nowMs;
    void kernel.dispatch(bo, Step.name, { ms: 0.1 }).then(() => waits.push(time.nowMs - sentMs));
  });
  await runFor(20_000);
  expect(busyShare()).toBeCloseTo(0.11, 1);
  expect(Math.max(...time.turnsMs, ...waits)).toBeLessThan(7);
  expect(lags.length).toBeGreaterThan(800);
  // Every update still arrives before the answer to the command that caused it.
  expect(Math.max(...lags)).toBe(0);
});

test.each([
  ['commands', (kernel) => kernel.dispatch(ada, Step.name, { ms: 10 })],
  ['reads', (kernel) => kernel.readView(ada, Steps.name, { ms: 10 })],
  ['queries', (kernel) => kernel.query(ada, Search.name, { ms: 10 })],
])('costly %s at the full rate take a tenth of the server', async (_, send) => {
  const { kernel, runFor, every, busyShare } = await busyShop();
  every(20, () => send(kernel));
  await runFor(30_000);
  expect(busyShare()).toBeGreaterThan(0.08);
  expect(busyShare()).toBeLessThan(0.13);
});

test('commands that wait keep their order, and past a thousand are refused', async () => {
  const { kernel, runFor } = await busyShop({ core: { commandBurst: 2000 } });
  const answers = Array.from({ length: 1100 }, () => kernel.dispatch(ada, Step.name, { ms: 3 }));
  await runFor(40_000);
  const outcomes = (await Promise.all(answers)).map(({ value, code }) => value ?? code);
  const doneCount = outcomes.indexOf('core.rate-limited');
  expect(doneCount).toBeGreaterThanOrEqual(1000);
  expect(outcomes.slice(0, doneCount)).toEqual(
    Array.from({ length: doneCount }, (_, index) => index + 1),
  );
});

test.each([
  ['the admin token', { kind: 'admin-token', id: 'admin', characterId: 'ada' }, {}],
  ['a caller whose rate the owner has raised', ada, { core: { commandsPerSecond: 500 } }],
])('%s never waits', async (_, actor, settings) => {
  const { kernel, time } = await busyShop(settings);
  for (let count = 0; count < 100; count++) void kernel.dispatch(actor, Step.name, { ms: 10 });
  expect(time.nowMs).toBe(1000);
});
