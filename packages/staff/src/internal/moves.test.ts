import { Health } from '@applejack/characters';
import {
  Instances,
  InstanceKinds,
  NearbyView,
  Reports,
  Sight,
  Spectators,
  World,
} from '@applejack/world';
import { Registries } from '@applejack/core';
import { expect, test } from 'vitest';
import { Bring, GoTo, SendBack, Spectate, StopSpectating } from '../contract.ts';
import { openTown, refused } from './town.fixture.ts';

test('staff go to players and bring them, and /back undoes a whole trip', async () => {
  const { mo, pat, sam, xOf } = await openTown();
  await refused(mo.run(SendBack), 'staff.no-way-back');
  await mo.run(GoTo, pat.id);
  await mo.run(GoTo, sam.id);
  expect(xOf(mo)).toBe(202.5);
  await mo.run(SendBack);
  await mo.run(Bring, pat.id);
  expect([xOf(mo), xOf(pat)]).toEqual([1.5, 2.5]);
  await mo.run(SendBack, pat.id);
  expect(xOf(pat)).toBe(200.5);
});

test('only a higher rank brings, sends back or watches someone, and only one who is here', async () => {
  const { mo, mia, pat, sam } = await openTown();
  await sam.run('characters.leave');
  for (const command of [Bring, SendBack, Spectate]) {
    await refused(pat.run(command, mo.id), 'core.forbidden');
    await refused(mo.run(command, mia.id), 'accounts.outranked');
    await refused(mo.run(command, sam.id), 'staff.not-online');
  }
  await mo.run(GoTo, mia.id);
  await mia.run(Spectate, pat.id);
  await refused(mo.run(GoTo, mia.id), 'accounts.outranked');
});

test('a spectator sees what the player does, and is neither seen, reached nor hurt', async () => {
  const { game, mo, mia, pat, sam, xOf } = await openTown();
  const world = game.service(World);
  const [mos, mias, pats] = [mo, mia, pat].map(({ characterId }) =>
    game.service(Sight).watch(characterId),
  );
  for (const watcher of [mos, mias, pats]) watcher.changes();
  await mo.run(Spectate, pat.id);
  await game.advance(500);

  expect(
    mos
      .changes()
      .entered.map(({ name }) => name)
      .sort(),
  ).toEqual(['Pat', 'Sam']);
  expect(mias.changes().left).toHaveLength(1);
  expect(pats.changes()).toBeUndefined();
  expect((await pat.view(NearbyView)).characters).toMatchObject([{ name: 'Sam' }]);
  expect((await mo.view(NearbyView)).characters).toMatchObject([
    { isInReach: false },
    { isInReach: false },
  ]);
  expect(world.charactersNear(pat.characterId, 5)).not.toContain(mo.characterId);
  expect(world.charactersInReach(pat.characterId)).toEqual([sam.characterId]);
  await refused(pat.view('world.look', mo.id), 'world.out-of-sight');
  game.service(Health).damage(mo.characterId, 5, 'a blast');
  expect(game.service(Health).get(mo.characterId)).toBe(100);
  expect(game.service(Reports).apply([{ ...mo.id, x: 5, y: 0.5 }])).toHaveLength(1);

  await pat.run('world.walk', { x: 210.5, y: 0.5 });
  await game.advance(10_000);
  expect(xOf(mo)).toBe(210.5);
  await mo.run(Spectate, sam.id);
  await (await mo.panel('staff.watching')).press('Stop spectating');
  expect(xOf(mo)).toBe(1.5);
  expect(mias.changes().entered).toMatchObject([{ name: 'Mo' }]);
  await refused(mo.run(StopSpectating), 'staff.not-spectating');
  const recorded = game.journal.filter(({ facts }) =>
    facts.some(([name]) => name.startsWith('world.spectating-')),
  );
  expect(recorded.map(({ actor }) => actor.id)).toEqual(Array(3).fill(mo.accountId));
});

test.each(['crash', 'logout', "the player's logout", 'demotion', 'a closed room'])(
  'a spectator is back where it was after %s',
  async (ending) => {
    const { game, mo, pat, xOf } = await openTown();
    game.service(Registries).open(InstanceKinds).add({ name: 'room' });
    await mo.run(Spectate, pat.id);
    if (ending === 'a closed room')
      game
        .service(World)
        .teleport(
          pat.characterId,
          game.service(Instances).open('room', { kind: 'room', exit: { x: 99.5, y: 0.5 } }),
        );
    await game.advance(500);
    await mo.run('staff.online');
    if (ending === 'crash') await game.crash();
    if (ending === 'logout') await mo.run('characters.leave');
    if (ending === "the player's logout") await pat.run('characters.leave');
    if (ending === 'demotion')
      await game.admin.run('accounts.revoke-role', { accountId: mo.accountId, role: 'moderator' });
    if (ending === 'a closed room') game.service(Instances).close('room');
    await mo.enter();
    expect(game.service(Spectators).watchedBy(mo.characterId)).toBeUndefined();
    expect(xOf(mo)).toBe(1.5);
    expect(game.service(World).charactersNear({ x: 1.5, y: 0.5 }, 0.5)).toEqual([mo.characterId]);
  },
);
