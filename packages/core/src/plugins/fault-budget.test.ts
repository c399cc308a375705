import { expect, test } from 'vitest';
import { z } from 'zod';
import {
  CharacterLocators,
  Clock,
  CommandGates,
  DisablePlugin,
  EnablePlugin,
  PermissionGrants,
  Refusal,
  Registries,
  defineCommand,
  defineEvent,
  defineRegistry,
} from '../index.ts';
import { Sold, ada, boom } from '../boot/town.fixture.ts';
import { Selling, Till, bootTill, staff, tillPlugin } from './till.fixture.ts';

const ATOMIC = { delivery: 'atomic' };
const times = async (count, run) => {
  const results = [];
  for (let done = 0; done < count; done++) results.push(await run());
  return results;
};
const decorating = (id, sell) =>
  tillPlugin(id, undefined, {
    registerServices: (registry) =>
      registry.decorate(Till, (inner) => ({ ...inner, sell: (count) => sell(inner, count) })),
  });
const withCommand = (id, handler, more = () => undefined) =>
  tillPlugin(id, (core) => {
    core.commands.handle(defineCommand({ name: `${id}.go`, description: 'Go' }), () =>
      handler(core),
    );
    more(core);
  });

test.each([
  ['an atomic subscriber', tillPlugin('bad', ({ events }) => events.subscribe(Sold, boom, ATOMIC))],
  [
    'an atomic subscriber that gives a promise',
    tillPlugin('bad', ({ events }) => events.subscribe(Sold, () => Promise.resolve(), ATOMIC)),
  ],
  ['a gate', tillPlugin('bad', ({ registries }) => registries.open(CommandGates).add(boom))],
  [
    'an async gate',
    tillPlugin('bad', ({ registries }) => registries.open(CommandGates).add(async () => undefined)),
  ],
  ['a decorator', decorating('bad', boom)],
  ['a decorator that passes on wrong arguments', decorating('bad', (inner) => inner.sell(-1))],
])(
  'a plugin is quarantined when %s has failed ten actions, and play goes on',
  async (_, plugin) => {
    const { game, buy, reasonOf, sold, stateOf } = await bootTill([plugin]);
    expect(await times(9, buy)).toEqual(Array(9).fill('core.internal'));
    expect(stateOf('bad')).toBe('Loaded');
    await buy();
    expect([await buy(), sold(), stateOf('bad')]).toEqual(['ok', 1, 'Failed']);
    expect(reasonOf('bad')).toContain('failed 10 actions');
    expect(new Set(game.takeErrors().map(({ module }) => module))).toEqual(new Set(['bad']));

    await game.admin.run(EnablePlugin, { id: 'bad' });
    expect([await buy(), stateOf('bad')]).toEqual(['core.internal', 'Loaded']);
  },
);

test('faults that are minutes apart do not add up', async () => {
  const plugin = tillPlugin('bad', ({ events }) => events.subscribe(Sold, boom, ATOMIC));
  const { game, buy, stateOf } = await bootTill([plugin]);
  await times(9, buy);
  await game.advance(60_000);
  await times(9, buy);
  expect(stateOf('bad')).toBe('Loaded');
});

test('no player can switch a plugin off through its own commands, its refusals or a skipped entry', async () => {
  const Went = defineEvent('own.went', z.null());
  const { game, buy, states } = await bootTill([
    withCommand('plain', boom),
    withCommand(
      'own',
      ({ events }) => events.publish(Went, null),
      ({ events }) => events.subscribe(Went, boom, ATOMIC),
    ),
    withCommand('caller', ({ till }) => till.sell(-1)),
    decorating('bystander', (inner, count) => inner.sell(count)),
    tillPlugin('strict', ({ events, registries }) => {
      events.subscribe(Selling, boom);
      registries.open(CharacterLocators).add(boom);
      registries.open(PermissionGrants).add(boom);
      const refuse = () => {
        throw new Refusal('strict.no', 'No.');
      };
      events.subscribe(Sold, refuse, ATOMIC);
    }),
  ]);
  for (const id of ['plain', 'own', 'caller'])
    await times(20, () => game.as(ada).attempt(`${id}.go`));
  expect(await times(20, buy)).toEqual(Array(20).fill('strict.no'));
  await times(20, () => game.as({ kind: 'player', id: 'v' }).attempt(DisablePlugin, { id: 'own' }));
  expect(new Set(Object.values(states()))).toEqual(new Set(['Loaded']));
  expect(game.takeErrors().map(({ module }) => module)).not.toContain('bystander');
});

test.each([
  ['a decorator that changes them', decorating('other', (inner, count) => inner.sell(count * 2))],
  [
    'a replacement',
    tillPlugin('other', undefined, {
      registerServices: (registry) =>
        registry.replace(Till, { sold: () => 0, open: String, sell: boom }),
    }),
  ],
])("one plugin's bad arguments do not quarantine %s", async (_, other) => {
  const { game, states } = await bootTill([
    withCommand('caller', ({ till }) => till.sell(-1)),
    other,
  ]);
  await times(11, () => game.as(ada).attempt('caller.go'));
  expect(states()).toEqual({ caller: 'Loaded', other: 'Loaded' });
});

test("a bug that fails only the plugin's own async work is not counted", async () => {
  const { game, stateOf } = await bootTill([
    withCommand(
      'own',
      ({ store, till }) => store.afterCommit(async () => till.sell(await 1)),
      ({ events }) => events.subscribe(Sold, boom, ATOMIC),
    ),
  ]);
  await times(11, () => game.as(ada).run('own.go'));
  expect([game.takeErrors().length, stateOf('own')]).toEqual([22, 'Loaded']);
});

test('a registry that refuses fails the action, and an entry may be an instance of a class', async () => {
  const Checks = defineRegistry('shop.checks', { onError: 'refuse' });
  class Check {
    #message = 'private';
    get label() {
      return this.#message;
    }
    run() {
      throw new Error(this.#message);
    }
  }
  const { game, stateOf } = await bootTill([
    tillPlugin('bad', ({ registries }) => registries.open(Checks).add(new Check())),
    withCommand('user', ({ registries }) =>
      registries.open(Checks).forEachIsolated((each) => each.run()),
    ),
  ]);
  const [entry] = game.service(Registries).open(Checks).all();
  expect([entry instanceof Check, entry.label]).toEqual([true, 'private']);
  await times(10, () => game.as(ada).attempt('user.go'));
  expect(await game.as(ada).attempt('user.go')).toMatchObject({ ok: true });
  expect([stateOf('bad'), stateOf('user')]).toEqual(['Failed', 'Loaded']);
});

test('staff switch a plugin off past its own gate, and it stays off until they switch it on', async () => {
  const shut = () => {
    throw new Refusal('wall.shut', 'Shut.');
  };
  const { game, buy, catalog } = await bootTill([
    tillPlugin('wall', ({ registries }) => registries.open(CommandGates).add(shut)),
  ]);
  expect(await game.as(ada).attempt(DisablePlugin, { id: 'wall' })).toMatchObject({
    code: 'core.forbidden',
  });
  expect(await game.as(staff).attempt(DisablePlugin, { id: 'shop' })).toMatchObject({
    code: 'core.unknown-plugin',
  });
  await game.as(staff).run(DisablePlugin, { id: 'wall' });
  expect(await buy()).toBe('ok');
  await game.restart();
  expect(catalog().statusOf('wall')).toMatchObject({ state: 'Disabled', isSwitchedOff: true });
  await game.as(staff).run(EnablePlugin, { id: 'wall' });
  expect(await buy()).toBe('wall.shut');
  await game.stop();
});

test("a module's gate still decides who may switch a plugin off", async () => {
  const { game } = await bootTill([tillPlugin('wall')]);
  game
    .service(Registries)
    .open(CommandGates)
    .add(() => {
      throw new Refusal('host.out-of-scope', 'No.');
    });
  expect(await game.as(staff).attempt(DisablePlugin, { id: 'wall' })).toMatchObject({
    code: 'host.out-of-scope',
  });
});

test('a timer or a subscriber that another plugin failed is retried, and its own bug is not', async () => {
  let failures = 3;
  const Rang = defineEvent('bell.rang', z.null());
  const ownBug = { calls: 0 };
  const { game, sold } = await bootTill([
    tillPlugin('flaky', ({ events }) =>
      events.subscribe(Sold, () => failures-- > 0 && boom(), ATOMIC),
    ),
    tillPlugin('bell', ({ clock, events, till }) => {
      events.subscribe(Rang, () => till.sell(10));
      clock.after(10, () => till.sell(1));
      clock.after(10, async () => till.sell(100));
      clock.after(10, () => events.publish(Rang, null));
      clock.after(10, () => ++ownBug.calls && boom());
    }),
  ]);
  await game.advance(10);
  expect(sold()).toBe(0);
  await game.advance(600_000);
  expect([sold(), ownBug.calls]).toEqual([111, 1]);
});

test('one job that a plugin always fails is enough to quarantine it, and is then done', async () => {
  const { game, sold, stateOf } = await bootTill([
    tillPlugin('bad', ({ events }) => events.subscribe(Sold, boom, ATOMIC)),
  ]);
  game.service(Clock).after(0, () => game.service(Till).sell(1));
  await game.advance(120_000);
  expect([stateOf('bad'), sold()]).toEqual(['Failed', 1]);
});

test.each([
  [
    'subscriber',
    ({ events }, run) => events.subscribe(Sold, ({ count }) => (count === 1 ? run() : undefined)),
  ],
  [
    'durable subscriber',
    ({ events }, run) =>
      events.subscribe(Sold, ({ count }) => (count === 1 ? run() : undefined), {
        delivery: 'durable',
      }),
  ],
  ['timer', ({ clock }, run) => clock.after(1, run)],
])("an async %s's throw before its first await rolls back", async (_, register) => {
  const { game, buy, sold } = await bootTill([
    tillPlugin('greedy', (core) =>
      register(core, async () => {
        core.till.sell(100);
        boom();
      }),
    ),
  ]);
  await buy();
  await game.advance(1);
  expect(sold()).toBe(1);
  expect(game.takeErrors()).toMatchObject([{ module: 'greedy' }]);
});

test("a plugin cannot give a service a name in another's namespace", async () => {
  const { reasonOf, states } = await bootTill([
    tillPlugin('fair', ({ till }) => till.open('fair.jar')),
    tillPlugin('thief', ({ till }) => till.open('fair.jar')),
  ]);
  expect(states()).toEqual({ fair: 'Loaded', thief: 'Failed' });
  expect(reasonOf('thief')).toContain('cannot call open for "fair.jar"');
});

test.each([
  ['id', 'shop'],
  ['isPlugin', false],
])('a plugin that sets its own %s is refused', async (field, value) => {
  class Impostor extends tillPlugin('impostor') {
    constructor() {
      super();
      Object.defineProperty(this, field, { value });
    }
  }
  const { reasonOf, states } = await bootTill([Impostor]);
  expect(states()).toEqual({ impostor: 'Disabled' });
  expect(reasonOf('impostor')).toContain(`${field}: `);
});
