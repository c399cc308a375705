import { Health, Looks, Presence } from '@applejack/characters';
import { World } from '@applejack/world';
import { expect, onTestFinished, test } from 'vitest';
import { Jail, Jailed, Restrain, Search } from '../index.ts';
import { CELL, FIELD, bootTown } from './town.fixture.ts';

async function town() {
  const booted = await bootTown();
  onTestFinished(() => booted.game.stop());
  const want = (kind = 'arrest') =>
    booted.law().issueWarrant({ ...booted.onBo, kind, grounds: '' });
  return { ...booted, want, presence: () => booted.game.service(Presence) };
}

test('a restrained suspect who logs out can be searched and jailed, and serves nothing meanwhile', async () => {
  const { game, ada, bo, id, onBo, law, presence, whereIsBo } = await town();
  await ada.run(Restrain, onBo);
  await bo.run('characters.leave');
  await game.advance(100_000);
  await ada.run(Search, onBo);
  await ada.run(Jail, { ...onBo, seconds: 60 });
  await game.advance(300_000);
  expect(presence().isOnline(id)).toBe(false);
  await bo.run('characters.select', onBo);
  await game.advance(59_000);
  expect(whereIsBo()).toEqual(CELL);
  await game.advance(1000);
  expect(law().isJailed(id)).toBe(false);
});

test.each(['restart', 'crash'] as const)(
  'restraints and warrants wait for their subject, through a %s',
  async (stop) => {
    const { game, ada, bo, id, onBo, law, want } = await town();
    want();
    await ada.run(Restrain, onBo);
    await game.advance(100_000);
    await ada.run(Search, onBo);
    await game[stop]();
    await game.advance(3_600_000);
    await bo.enter();
    await game.advance(199_000);
    expect([law().isRestrained(id), law().warrants().length]).toEqual([true, 1]);
    await game.advance(1000);
    expect([law().isRestrained(id), law().warrants().length]).toEqual([false, 0]);
  },
);

test('a warrant does not wait for ever', async () => {
  const { game, ada, bo, law, want } = await town();
  await bo.run('characters.leave');
  want('search');
  await game.advance(1_799_000);
  expect((await ada.panel('law.records')).text).toContain('Waits for their return');
  await game.advance(1000);
  expect(law().warrants()).toEqual([]);
});

test('nobody wanted, restrained or jailed can be deleted by their player, in the world or out of it', async () => {
  const { bo, id, onBo, law, presence, want } = await town();
  const attempt = async () => (await bo.attempt('characters.delete', onBo)).message;
  presence().takeOut(id);
  want();
  expect(await attempt()).toMatch(/wanted or in jail/);
  law().revokeWarrant(id, 'arrest');
  law().restrain(id);
  expect(await attempt()).toMatch(/in restraints/);
  law().jail(id);
  expect(await attempt()).toMatch(/wanted or in jail/);
  law().release(id);
  want('search');
  expect(await attempt()).toBeUndefined();
});

test('a downed suspect can be restrained, gets up in restraints where they lay, and can be jailed', async () => {
  const { game, ada, id, onBo, whereIsBo } = await town();
  for (const each of [id, ada.characterId]) game.service(World).teleport(each, FIELD);
  game.service(Health).damage(id, 1000, 'a fall');
  await ada.run(Restrain, onBo);
  await game.advance(120_000);
  expect(whereIsBo()).toEqual(FIELD);
  expect(game.service(Looks).of(id).pose).toBe('cuffed');
  game.service(Health).damage(id, 1000, 'a fall');
  await ada.run(Jail, onBo);
  await game.advance(120_000);
  expect(whereIsBo()).toEqual(CELL);
});

test('an officer chooses a sentence within the limits', async () => {
  const { game, ada, onBo } = await town();
  await ada.run(Restrain, onBo);
  for (const seconds of [59, 901])
    expect(await ada.attempt(Jail, { ...onBo, seconds })).toMatchObject({
      message: 'A sentence must be from 60 to 900 seconds.',
    });
  await (await ada.panel('law.sentence', onBo)).press('10 minutes');
  expect(game.facts(Jailed)).toMatchObject([{ seconds: 600 }]);
});
