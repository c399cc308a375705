import { bootGame } from '@applejack/testing';
import { expect, test } from 'vitest';
import { ModuleStageError, bootKernel, supplyPort } from '../host.ts';
import { CoreModule, ModuleDependencyError, defineService, type ModuleClass } from '../index.ts';
import { plainHost } from './host.fixture.ts';
import { Sold, Stock, ada, boom, coreOf, moduleOf } from './town.fixture.ts';

const STAGES = ['configure', 'registerServices', 'initialize', 'ready'] as const;

/** Three modules that boot as c, b, a, and note each stage. `during` runs in the named one. */
function chain(during: Record<string, () => unknown> = {}) {
  const calls: string[] = [];
  const modules: ModuleClass[] = [];
  for (const id of ['c', 'b', 'a']) {
    const stages = [...STAGES, 'shutdown'].map((stage) => [
      stage,
      () => {
        calls.push(`${stage} ${id}`);
        return during[`${stage} ${id}`]?.();
      },
    ]);
    modules.unshift(
      moduleOf(id, { ...Object.fromEntries(stages), dependsOn: modules.slice(0, 1) }),
    );
  }
  return { calls, modules };
}

const BOOT = STAGES.flatMap((stage) => ['c', 'b', 'a'].map((id) => `${stage} ${id}`));
const SHUTDOWN = ['shutdown a', 'shutdown b', 'shutdown c'];
const never = () => new Promise(() => undefined);

test.each([false, true])(
  'each stage ends for all before the next, and shutdown is in reverse (list reversed: %s)',
  async (isReversed) => {
    const { calls, modules } = chain();
    const game = await bootGame({ modules: isReversed ? modules.toReversed() : modules });
    expect(calls).toEqual(BOOT);
    await game.stop();
    await game.stop();
    expect(calls).toEqual([...BOOT, ...SHUTDOWN]);
  },
);

test.each([...STAGES, 'shutdown'])('an async %s is waited for', async (stage) => {
  const slow = () => new Promise(setImmediate).then(() => calls.push('done'));
  const { calls, modules } = chain({ [`${stage} b`]: slow });
  await (await bootGame({ modules })).stop();
  expect(calls[calls.indexOf(`${stage} b`) + 1]).toBe('done');
});

test('only the listed modules boot, with core first whether it is listed or not', async () => {
  const Aardvark = moduleOf('aardvark');
  const Zoo = moduleOf('zoo', { dependsOn: [CoreModule] });
  for (const modules of [
    [Zoo, Aardvark],
    [Zoo, CoreModule, Aardvark],
  ]) {
    const kernel = await bootKernel({ host: plainHost().host, modules });
    expect(kernel.modules().map(({ id }) => id)).toEqual(['core', 'aardvark', 'zoo']);
  }
});

test('a graph with no order stops the boot before any stage', async () => {
  const { calls, modules } = chain();
  const boot = bootKernel({ host: plainHost().host, modules: modules.slice(0, 2) });
  await expect(boot).rejects.toBeInstanceOf(ModuleDependencyError);
  expect(calls).toEqual([]);
});

test('an id with a dot is refused, since it would lie in another namespace', async () => {
  await expect(bootGame({ modules: [moduleOf('shop.annex')] })).rejects.toThrow(
    '"shop.annex" cannot be an id',
  );
});

test.each(STAGES)(
  'a throw, a rejection or a hang in %s stops the boot, and shuts down in reverse',
  async (stage) => {
    const faults = [
      [boom, 'boom'],
      [async () => boom(), 'boom'],
      [never, 'It did not finish within 5 ms.'],
    ] as const;
    for (const [fault, cause] of faults) {
      const { calls, modules } = chain({ [`${stage} b`]: fault });
      const error = await bootKernel({ host: plainHost().host, modules, stageDeadlineMs: 5 }).catch(
        (thrown) => thrown,
      );
      expect(error).toBeInstanceOf(ModuleStageError);
      expect(error).toMatchObject({
        moduleId: 'b',
        stage,
        message: `b failed in ${stage}: ${cause}`,
      });
      const started = stage === 'configure' ? SHUTDOWN.slice(1) : SHUTDOWN;
      expect(calls).toEqual([...BOOT.slice(0, BOOT.indexOf(`${stage} b`) + 1), ...started]);
    }
  },
);

test('a shutdown that throws or hangs is logged, and the rest still run', async () => {
  const { host, logs } = plainHost();
  const { calls, modules } = chain({ 'shutdown a': boom, 'shutdown b': never });
  await (await bootKernel({ host, modules, stageDeadlineMs: 5 })).stop();
  expect(calls.slice(-3)).toEqual(SHUTDOWN);
  expect(logs.map(({ message }) => message)).toEqual([
    'shutdown failed in a: boom',
    'shutdown failed in b: It did not finish within 5 ms.',
  ]);
});

test('a boot that fails leaves storage as it was', async () => {
  const { host, storage } = plainHost();
  const Shop = moduleOf('shop', {
    async ready(services) {
      const { store } = coreOf(services);
      const stock = store.open(Stock);
      store.transact('stock up', () => stock.put({ id: 'apple', count: 1 }));
      await new Promise(setImmediate);
      boom();
    },
  });
  await expect(bootKernel({ host, modules: [Shop] })).rejects.toThrow('boom');
  await new Promise(setImmediate);
  expect(storage.entries).toEqual([]);
});

test('publishing before ready stops the boot, and names the module and the fix', async () => {
  const early = [
    moduleOf('shop', {
      registerServices: (_, services) => coreOf(services).events.publish(Sold, { count: 1 }),
    }),
    moduleOf('shop', {
      initialize: (services) => coreOf(services).events.publish(Sold, { count: 1 }),
    }),
  ];
  for (const Shop of early) {
    await expect(bootGame({ modules: [Shop] })).rejects.toThrow(
      /shop published shop\.sold before ready.*Publish from ready\(\)/,
    );
  }
});

test('a fact published in ready reaches a module whose own ready is yet to run', async () => {
  const heard: number[] = [];
  const Shop = moduleOf('shop', {
    ready: (services) => coreOf(services).events.publish(Sold, { count: 1 }),
  });
  const Tax = moduleOf('tax', {
    initialize: (services) =>
      void coreOf(services).events.subscribe(Sold, ({ count }) => heard.push(count)),
  });
  await bootGame({ modules: [Shop, Tax] });
  expect(heard).toEqual([1]);
});

test('configure can resolve no service, and gets only the ports of its own module', async () => {
  const Till = defineService<{ open(): string }>('shop.till');
  const ports = [supplyPort(Till, { open: () => 'ring' })];
  const seen: unknown[] = [];
  const configure: InstanceType<ModuleClass>['configure'] = (context) => {
    seen.push(Object.keys(context).sort(), context.getPort(Till)?.open());
  };
  await bootGame({ modules: [moduleOf('shop', { configure })], ports });
  expect(seen).toEqual([['getPort', 'load'], 'ring']);
  await expect(bootGame({ modules: [moduleOf('tax', { configure })], ports })).rejects.toThrow(
    'tax cannot own the port',
  );
});

test('a dependency is alive during shutdown, and what that writes is flushed', async () => {
  const Shelves = defineService<{ stockUp(): void }>('Shelves');
  const Shop = moduleOf('shop', {
    registerServices(registry, services) {
      const { store } = coreOf(services);
      const stock = store.open(Stock);
      registry.addSingleton(Shelves, {
        stockUp: () => void store.transact('stock up', () => stock.put({ id: 'apple', count: 1 })),
      });
    },
  });
  let shelves: { stockUp(): void } | undefined;
  const Farm = moduleOf('farm', {
    dependsOn: [Shop],
    initialize: (services) => void (shelves = services.getRequiredService(Shelves)),
    shutdown: () => shelves?.stockUp(),
  });
  const game = await bootGame({ modules: [Farm] });
  await game.stop();
  expect(game.journal.at(-1)?.reason).toBe('stock up');
  expect(await game.as(ada).attempt('shop.sell')).toMatchObject({ code: 'core.unavailable' });
});

test('nothing is written or answered, and no timer is set, until the kernel is opened', async () => {
  const { host, storage } = plainHost();
  const delays: number[] = [];
  const setTimer = (delayMs: number) => (delays.push(delayMs), () => undefined);
  const Shop = moduleOf('shop', {
    ready: (services) => void coreOf(services).clock.after(7, boom),
  });
  const kernel = await bootKernel({
    host: { ...host, clock: { ...host.clock, setTimer } },
    modules: [Shop],
  });
  const answer = kernel.readView(ada, 'core.panels');
  expect(await Promise.race([answer, new Promise(setImmediate).then(() => 'waiting')])).toBe(
    'waiting',
  );
  expect([storage.entries, delays]).toEqual([[], []]);
  kernel.open();
  expect(await answer).toMatchObject({ ok: true });
  expect(delays).toEqual([7]);
});
