import { LeaveWorld, Presence } from '@applejack/characters';
import { Registries, Views, defineView } from '@applejack/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import {
  NearbyView,
  Sight,
  Steer,
  TickListeners,
  type Sighting,
  type Watcher,
} from '../../index.ts';
import { apart, between, bootTown } from '../town.fixture.ts';

function folding(watcher: Watcher) {
  const seen = new Map<number, Sighting>();
  return () => {
    const { left = [], entered = [], moved = [] } = watcher.changes() ?? {};
    for (const handle of left) expect(seen.delete(handle)).toBe(true);
    for (const sighting of entered) {
      expect(seen.has(sighting.handle)).toBe(false);
      seen.set(sighting.handle, sighting);
    }
    for (const movement of moved) {
      const known = seen.get(movement.handle);
      if (!known) throw new Error('Someone moved who had not entered.');
      seen.set(movement.handle, { ...known, ...movement });
    }
    return Object.fromEntries(
      [...seen.values()].map(({ characterId, x, y }) => [characterId, { x, y }]),
    );
  };
}

test("a watcher's changes add up to what a look at everyone would give", async () => {
  const action = fc.record({
    kind: fc.constantFrom('steer', 'steer', 'teleport', 'teleport', 'leave', 'enter', 'enter'),
    who: fc.nat(4),
    looker: fc.nat(4),
    x: between(-25, 25),
    y: between(-25, 25),
    waitMs: fc.constantFrom(0, 0, 50, 800),
  });
  const property = fc.asyncProperty(fc.array(action, { minLength: 50 }), async (actions) => {
    const { game, ada, world } = await bootTown({}, { sightMetres: 20 });
    const players = [ada];
    for (const name of ['Bo', 'Cy', 'Di', 'Ed']) players.push(await game.join(name));
    const looks = players.map((it) => folding(game.service(Sight).watch(it.characterId)));

    for (const { kind, who, looker, x, y, waitMs } of actions) {
      const player = players[who] ?? ada;
      if (kind === 'steer') await player.attempt(Steer, { x, y, run: true });
      if (kind === 'teleport') world.teleport(player.characterId, { x: x + 128, y: y + 128 });
      if (kind === 'leave') await player.run(LeaveWorld);
      if (kind === 'enter') await player.enter();
      await game.advance(waitMs);

      const { characterId } = players[looker] ?? ada;
      const online = game.service(Presence).onlineIds();
      const expected = (online.includes(characterId) ? online : [])
        .map((id) => [id, world.positionOf(id)] as const)
        .filter(([, point]) => apart(point, world.positionOf(characterId)) <= 20);
      expect(looks[looker]?.()).toEqual(Object.fromEntries(expected));
    }
    await game.stop();
  });
  await fc.assert(property, { seed: 4, numRuns: 20 });
});

test('a new watcher gets a tick in a still world, and hears nothing of what it cannot see', async () => {
  const { game, ada, world } = await bootTown({});
  const bo = await game.join('Bo');
  world.teleport(bo.characterId, { x: 161, y: 128 });
  await game.advance(5000);

  const heard: unknown[] = [];
  const watcher = game.service(Sight).watch(ada.characterId);
  const listeners = game.service(Registries).open(TickListeners);
  listeners.add(() => heard.push(watcher.changes()));
  await game.advance(50);
  await bo.run(Steer, { x: 0, y: 1 });
  await game.advance(1000);
  expect(heard.filter((changes) => changes)).toMatchObject([
    { entered: [{ name: 'Ada', x: 128, y: 128 }], moved: [], left: [] },
  ]);
  await game.stop();
});

test('a read of who is nearby is current, and a watch catches up a few times a second', async () => {
  const { game, ada, world } = await bootTown({});
  const bo = await game.join('Bo');
  const watch = await ada.watch(NearbyView);
  const seeing = (isInReach: boolean) => ({
    characters: [
      { id: bo.characterId, name: 'Bo', conditions: [], conditionLabels: [], isInReach },
    ],
  });
  await game.advance(5000);

  world.teleport(bo.characterId, { x: 140, y: 128 });
  expect(await ada.view(NearbyView)).toEqual(seeing(false));
  await game.advance(400);
  expect(watch.updates).toEqual([true, false].map((it) => ({ ok: true, value: seeing(it) })));

  for (const player of [ada, bo]) await player.run(Steer, { x: 0, y: 1 });
  await game.advance(4000);
  expect(watch.updates.length).toBeLessThanOrEqual(2 + 10);
  await bo.run(LeaveWorld);
  await game.advance(400);
  expect(watch.updates.at(-1)).toEqual({ ok: true, value: { characters: [] } });
  await game.stop();
});

test('a watch of who is nearby hears of each condition at once, though nobody moves', async () => {
  const { game, ada } = await bootTown({});
  const bo = await game.join('Bo');
  await game.advance(5000);
  const watch = await ada.watch(NearbyView);
  const shown = () => watch.updates.at(-1).value.characters[0].conditions;
  expect(shown()).toEqual([]);
  await game.admin.run('characters.damage', {
    characterId: bo.characterId,
    amount: 100,
    reason: 'a fall',
  });
  await game.advance(0);
  expect(shown()).toEqual(['downed']);
  await game.restart();
  for (const player of [ada, bo]) await player.enter();
  expect((await ada.view(NearbyView)).characters[0].conditions).toEqual(['downed']);
  await game.stop();
});

test.each([0, 0.5, 1, 2.9])(
  'a view of who is in reach follows one who comes to %d m and goes',
  async (metres) => {
    const { game, ada, world } = await bootTown({});
    const InReach = defineView({ name: 'host.in-reach', output: z.array(z.string()) });
    game.service(Views).provide(InReach, ({ actor }) => world.charactersInReach(actor.characterId));
    const bo = await game.join('Bo');
    async function putBoAt(x: number) {
      world.teleport(bo.characterId, { x, y: 128 });
      await game.advance(400);
    }
    await putBoAt(140);
    const watch = await ada.watch(InReach);
    await putBoAt(128 + metres);
    await putBoAt(140);
    expect(watch.updates).toEqual([[], [bo.characterId], []].map((value) => ({ ok: true, value })));
    await game.stop();
  },
);
