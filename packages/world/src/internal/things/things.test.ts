import { DescribeCharacter, Health } from '@applejack/characters';
import { Registries, Store, defineCommand } from '@applejack/core';
import { expect, test, vi } from 'vitest';
import {
  AimView,
  Aims,
  Interactions,
  InteractionsView,
  LookView,
  Steer,
  Teleport,
  ThingKinds,
  Things,
  ThingsView,
  Walk,
} from '../../index.ts';
import { bootTown } from '../town.fixture.ts';

const CRATE = { kind: 'test.crate', id: 'one' };
const Kick = defineCommand({ name: 'test.kick', description: 'Kick it' });

/** An open field, in which everyone starts at 128, 128. */
async function boot() {
  const town = await bootTown({});
  const registries = town.game.service(Registries);
  const describe = vi.fn(() => ({ label: 'Crate' }));
  const removeKind = registries.open(ThingKinds).add({ name: CRATE.kind, describe });
  const seen = async () => (await town.ada.view(ThingsView)).things;
  return { ...town, describe, removeKind, seen, registries, things: town.game.service(Things) };
}

test('a thing comes into sight as its viewer walks, and is kept while its kind is gone', async () => {
  const { game, ada, things, removeKind, seen } = await boot();
  things.put(CRATE, { x: 170, y: 128 });
  const watch = await ada.watch(ThingsView);
  await game.advance((await ada.run(Walk, { x: 145, y: 128 })).arrivesInMs);
  expect([watch.updates[0], watch.updates.at(-1)]).toMatchObject([
    { value: { things: [] } },
    { value: { things: [{ ...CRATE, label: 'Crate', x: 170, shape: 'box' }] } },
  ]);
  removeKind();
  expect(await seen()).toEqual([]);
  await game.crash();
  expect(game.service(Things).get(CRATE)).toMatchObject({ x: 170 });
  await game.stop();
});

test('no number of things of one kind hides one of another', async () => {
  const { game, ada, things, registries, seen } = await boot();
  registries.open(ThingKinds).add({ name: 'test.litter', describe: () => ({ label: 'Litter' }) });
  registries.open(Interactions).add({ thing: () => [{ label: 'Kick', command: Kick }] });
  for (let count = 0; count < 250; count++)
    things.put({ kind: 'test.litter', id: String(count) }, { x: 128, y: 128 });
  things.put(CRATE, { x: 129, y: 128 });
  const { targets } = await ada.view(InteractionsView);
  expect([(await seen()).length, targets.length]).toEqual([200, 12]);
  for (const list of [await seen(), targets])
    expect(list).toContainEqual(expect.objectContaining(CRATE));
  await game.stop();
});

test('a player is offered the first aim and the first actions that its conditions allow', async () => {
  const { game, ada, registries } = await boot();
  const aim = { label: 'Kick', command: Kick, metres: 2, everyMs: 500 };
  registries.open(Aims).add({ aim: () => aim, actions: () => [{ label: 'Late', command: Kick }] });
  registries.open(Aims).add({
    aim: () => ({ ...aim, label: 'Stamp', input: { isHard: true }, order: 1 }),
    actions: () => [{ label: 'Early', command: Kick, order: 1 }],
  });
  expect(await ada.view(AimView)).toMatchObject({
    aim: { label: 'Stamp', command: 'test.kick', input: { isHard: true }, metres: 2 },
    actions: [{ label: 'Early' }, { label: 'Late' }],
  });
  game.service(Health).damage(ada.characterId, 100, 'test');
  expect(await ada.view(AimView)).toEqual({ aim: null, actions: [] });
  await game.stop();
});

test('placing a thing rolls back, and is refused off the map', async () => {
  const { game, things } = await boot();
  expect(() => things.put(CRATE, { x: NaN, y: 1 })).toThrow('off the map');
  const regret = () => {
    things.put(CRATE, { x: 1, y: 1 });
    throw new Error('No.');
  };
  expect(() => game.service(Store).transact('test', regret)).toThrow('No.');
  expect(things.get(CRATE)).toBeUndefined();
  await game.stop();
});

test('others walking about do not make the views of things and interactions run', async () => {
  const { game, ada, things, world, describe } = await boot();
  things.put(CRATE, { x: 129, y: 128 });
  for (let count = 0; count < 10; count++) {
    const walker = await game.join(`Walker ${count}`);
    world.teleport(walker.characterId, { x: 133 + count, y: 120 });
    await walker.run(Steer, { x: 0, y: 1 });
  }
  await ada.watch(ThingsView);
  await ada.watch(InteractionsView);
  describe.mockClear();
  await game.advance(4000);
  expect(describe).not.toHaveBeenCalled();
  await game.stop();
});

test('a carried thing is seen with its carrier, and is left where that one leaves', async () => {
  const { game, ada, things, world } = await boot();
  const bo = await game.join('Bo');
  world.teleport(bo.characterId, { x: 180, y: 128 });
  things.attach(CRATE, bo.characterId);
  const watch = await ada.watch(ThingsView);
  await game.advance((await bo.run(Walk, { x: 140, y: 128 })).arrivesInMs);
  expect([watch.updates[0], watch.updates.at(-1)]).toMatchObject([
    { value: { things: [] } },
    { value: { things: [{ carrierId: bo.characterId }] } },
  ]);
  await game.crash();
  expect(game.service(Things).get(CRATE)).toEqual({ ...CRATE, x: 140, y: 128 });
  await game.stop();
});

test('what is in reach offers its actions, with the reason if one cannot be done', async () => {
  const { game, ada, things, world, registries } = await boot();
  const sources = registries.open(Interactions);
  const stopThrowing = sources.add({ self: () => expect.unreachable() });
  sources.add({
    thing: (_, { id }) => [
      { label: 'Kick', command: Kick, input: { id }, ask: 'Kick the crate?' },
      { label: 'For staff', command: Teleport },
    ],
    character: (_, to) => [{ label: 'Wave', window: 'test.wave', input: { to } }],
  });
  things.put(CRATE, { x: 130, y: 128 });
  things.put({ ...CRATE, id: 'far' }, { x: 132, y: 128 });
  const kick = { label: 'Kick', type: 'command', name: 'test.kick', input: { id: 'one' } };
  expect((await ada.view(InteractionsView)).targets).toEqual([
    { type: 'thing', ...CRATE, label: 'Crate', actions: [{ ...kick, ask: 'Kick the crate?' }] },
  ]);
  expect(game.takeErrors()).toHaveLength(1);
  stopThrowing();

  const bo = await game.join('Bo');
  world.teleport(bo.characterId, { x: 120, y: 128 });
  const watch = await ada.watch(InteractionsView);
  await game.advance((await bo.run(Walk, { x: 127, y: 128 })).arrivesInMs + 400);
  game.service(Health).damage(ada.characterId, 100, 'test');
  await game.advance(0);
  expect(watch.updates.at(-1)).toMatchObject({
    value: {
      targets: [
        { actions: [{ unavailable: 'You cannot do that while you are down.' }] },
        { label: 'Bo', actions: [{ type: 'window', input: { to: bo.characterId } }] },
      ],
    },
  });
  await game.stop();
});

test('a description can be read only from within sight', async () => {
  const { game, ada, world } = await boot();
  const bo = await game.join('Bo');
  const at = { characterId: bo.characterId };
  await bo.run(DescribeCharacter, { description: 'Tall.' });
  expect(await ada.view(LookView, at)).toEqual({
    name: 'Bo',
    description: 'Tall.',
    conditions: [],
  });
  world.teleport(bo.characterId, { x: 161, y: 128 });
  await expect(ada.view(LookView, at)).rejects.toThrow('cannot see');
  await game.stop();
});
