import { Clock, Registries } from '@applejack/core';
import { expect, test } from 'vitest';
import { NpcKinds, NpcSaid, Npcs, Space, npcPoseAt } from '../../index.ts';
import { WALLS, apart, bootTown, townWith } from '../town.fixture.ts';

const WALKER = { kind: 'world.npc', id: 'walker' };
const walker = {
  name: 'Postman',
  at: { x: 1.5, y: 6.5 },
  route: [{ place: 'shop' }, { place: 'vault' }],
  lines: ['Morning!'],
};
const boot = (npcs = { walker }) =>
  bootTown({ ...townWith(WALLS), 'npcs.yaml': { 'world.npcs': npcs } });

test('a walker goes round walls, where clients work it out to be, with no update and no journal entry', async () => {
  const { game, ada } = await boot();
  await game.advance(10_000);
  const watch = await ada.watch('world.npcs');
  await game.advance(100);
  const [shown] = watch.updates.at(-1).value.npcs;
  const written = game.journal.length;
  const poses = [];
  for (let beat = 0; beat < 200; beat++) {
    await game.advance(250);
    const pose = game.service(Npcs).poseOf(ada.characterId, WALKER);
    expect(game.service(Space).isOpen(pose)).toBe(true);
    expect(npcPoseAt(shown, game.service(Clock).now())).toMatchObject(pose);
    expect(apart(poses.at(-1) ?? pose, pose)).toBeLessThan(0.31);
    poses.push(pose);
  }
  expect(poses).toContainEqual(expect.objectContaining({ x: 18, y: 1 }));
  expect(poses).toContainEqual(expect.objectContaining(walker.at));
  expect([watch.updates.length, game.journal.length]).toEqual([1, written]);
  await game.stop();
});

test('one who stands still is offered a passing walker, who stops to talk and then walks on', async () => {
  const { game, ada, world } = await boot();
  const where = () => game.service(Npcs).poseOf(ada.characterId, WALKER);
  world.teleport(ada.characterId, { x: 10.5, y: 7.5 });
  const offers = await ada.watch('world.interactions');
  async function until(isOffered) {
    for (let beat = 0; beat < 200; beat++) {
      await game.advance(250);
      if (offers.updates.at(-1).value.targets.some(({ type }) => type === 'npc') === isOffered)
        return;
    }
    throw new Error('The offer never changed.');
  }
  await until(true);
  await until(false);
  // The offer has just gone, and a press that was on its way still counts.
  const stood = where();
  await ada.run('world.talk', { id: 'walker' });
  expect(ada.notices(NpcSaid)).toMatchObject([{ name: 'Postman', text: 'Morning!' }]);
  await game.advance(7000);
  expect(apart(stood, where())).toBeCloseTo(0);
  await game.advance(5000);
  expect(apart(stood, where())).toBeGreaterThan(3);
  expect(await ada.attempt('world.talk', { id: 'walker' })).toMatchObject({
    code: 'world.out-of-reach',
  });
  await game.stop();
});

test('an NPC for one viewer is neither seen nor reached by another, and a bad kind harms no other', async () => {
  const { game, ada } = await boot({});
  const bo = await game.join('Bo');
  const ghost = { id: 'ghost', name: 'Ghost', at: { x: 3, y: 2 } };
  const kinds = game.service(Registries).open(NpcKinds);
  kinds.add({ name: 'test.ghost', of: (id) => (id === ada.characterId ? [ghost] : []) });
  const reaches = ({ characterId }) =>
    game.service(Npcs).isInReach(characterId, { kind: 'test.ghost', id: 'ghost' });
  expect([reaches(ada), reaches(bo)]).toEqual([true, false]);
  expect((await bo.view('world.npcs')).npcs).toEqual([]);
  kinds.add({ name: 'test.bad', all: () => [{ ...ghost, look: { top: 'red' } }] });
  expect((await ada.view('world.npcs')).npcs).toMatchObject([{ name: 'Ghost', isPrivate: true }]);
  expect(game.takeErrors()).not.toEqual([]);
  await game.stop();
});

test('an owner is told of an NPC in a wall, at no place, or with no such panel', async () => {
  await expect(boot({ a: { name: 'A', at: { x: 10.5, y: 1 } } })).rejects.toThrow('in a wall');
  await expect(boot({ a: { name: 'A', at: { place: 'shap' } } })).rejects.toThrow('shap');
  const window = { name: 'world.mop', label: 'Look' };
  await expect(boot({ a: { ...walker, window } })).rejects.toThrow('world.mop');
});
