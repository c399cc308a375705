import {
  Clock,
  Commands,
  EventBus,
  GameModule,
  Invariants,
  Notices,
  Random,
  Refusal,
  Registries,
  Store,
  Toast,
  Views,
  defineCommand,
  defineEvent,
  defineTable,
  defineView,
  type ServiceResolver,
} from '@applejack/core';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { bootGame } from './index.ts';

const Jars = defineTable({ name: 'jar.jars', row: z.object({ id: z.string(), total: z.int() }) });
const Tipped = defineEvent('jar.tipped', z.object({ amount: z.int() }));
const Tip = defineCommand({
  name: 'jar.tip',
  description: 'Tip',
  input: z.object({ amount: z.int() }),
});
const Total = defineView({ name: 'jar.total', output: z.int() });

class JarModule extends GameModule {
  static readonly id = 'jar';
  readonly name = 'Jar';

  override initialize(services: ServiceResolver) {
    const jars = services.getRequiredService(Store).open(Jars);
    const total = () => jars.get('jar')?.total ?? 0;
    services.getRequiredService(Views).provide(Total, total);
    services
      .getRequiredService(Commands)
      .handle(Tip, ({ actor: { characterId }, input: { amount } }) => {
        jars.put({ id: 'jar', total: total() + amount });
        if (amount > 100) throw new Refusal('jar.too-generous', 'Too much.');
        services.getRequiredService(EventBus).publish(Tipped, { amount });
        services.getRequiredService(Notices).toast({ characterId }, 'Thanks');
      });
  }
}

class CafeModule extends GameModule {
  static readonly id = 'cafe';
  readonly name = 'Cafe';
  override readonly dependsOn = [JarModule];
}

const ada = { kind: 'player', id: 'a', characterId: 'ada' } as const;

test('one call boots a module with those it depends on, and a caller plays it', async () => {
  const game = await bootGame({ modules: [CafeModule] });
  const caller = game.as(ada);
  const watch = await caller.watch(Total);

  await caller.run(Tip, { amount: 5 });
  await expect(caller.run(Tip, { amount: 500 })).rejects.toMatchObject({
    code: 'jar.too-generous',
  });

  expect(watch.updates).toEqual([0, 5].map((value) => ({ ok: true, value })));
  expect(game.facts(Tipped)).toEqual([{ amount: 5 }]);
  expect(caller.notices(Toast)).toEqual([{ text: 'Thanks', tone: 'info' }]);
  expect(game.as({ ...ada, characterId: 'bo' }).notices(Toast)).toEqual([]);
  await game.stop();
});

test('a crash keeps what was acknowledged and loses what was not', async () => {
  const game = await bootGame({ modules: [JarModule] });
  await game.as(ada).run(Tip, { amount: 5 });
  void game.as(ada).attempt(Tip, { amount: 7 });
  await game.crash();
  expect(await game.as(ada).view(Total)).toBe(5);
});

test('time moves only when advanced, and each timer sees its own time', async () => {
  const game = await bootGame({ modules: [] });
  const clock = game.service(Clock);
  const beats: number[] = [];
  clock.every(400, () => beats.push(clock.now()));
  await game.advance(1000);
  expect(beats).toEqual([400, 800]);
  await game.restart({ downForMs: 60_000 });
  expect(game.service(Clock).now()).toBe(1000);
});

test('the seed decides ids and rolls, and a restart repeats no id', async () => {
  const draw = async (seed: number) => {
    const game = await bootGame({ modules: [], seed });
    const first = [game.service(Random).id(), game.service(Random).int(1, 1e9)];
    await game.restart();
    expect(game.service(Random).id()).not.toBe(first[0]);
    return first;
  };
  expect(await draw(7)).toEqual(await draw(7));
  expect(await draw(7)).not.toEqual(await draw(8));
});

test('stopping fails the test if an error was logged and not taken', async () => {
  const game = await bootGame({ modules: [] });
  game.service(Clock).after(1, () => {
    throw new Error('boom');
  });
  await game.advance(1);
  await expect(game.stop()).rejects.toThrow(/boom/);
});

test('stopping fails if the world, or any commit on the way, breaks an invariant', async () => {
  const game = await bootGame({ modules: [JarModule] });
  game
    .service(Registries)
    .open(Invariants)
    .add({
      name: 'jar.modest',
      checkState: () => (game.facts(Tipped).length ? ['The jar is not empty.'] : []),
      checkCommit: (commit) =>
        commit
          .facts(Tipped)
          .filter(({ amount }) => amount > 5)
          .map(({ amount }) => `${amount} is a lot.`),
    });
  for (const amount of [7, 1]) await game.as(ada).run(Tip, { amount });
  await expect(game.stop()).rejects.toThrow(
    /^Entry \d+ \(jar.tip\) breaks jar.modest: 7 is a lot.\nThe world breaks jar.modest: The jar is not empty.$/,
  );
  await expect(game.stop()).resolves.toBeUndefined();
});

test('a refusal that follows a bug has the bug as its cause', async () => {
  const game = await bootGame({ modules: [JarModule] });
  const bug = new Error('boom');
  game.service(EventBus).subscribe(
    Tipped,
    () => {
      throw bug;
    },
    { delivery: 'atomic' },
  );
  await expect(game.as(ada).run(Tip, { amount: 101 })).rejects.not.toHaveProperty('cause');
  await expect(game.as(ada).run(Tip, { amount: 1 })).rejects.toMatchObject({
    code: 'core.internal',
    cause: { cause: bug },
  });
});
