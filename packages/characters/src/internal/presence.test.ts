import { EventBus, Registries, defineMessage } from '@applejack/core';
import { bootGame } from '@applejack/testing';
import { expect, onTestFinished, test } from 'vitest';
import {
  CharacterEntered,
  CharacterLeft,
  Characters,
  CharactersModule,
  Conditions,
  EnteringWorld,
  Health,
  IdleChanged,
  Presence,
  StayReasons,
} from '../index.ts';

async function town(characters = {}) {
  const game = await bootGame({ modules: [CharactersModule], settings: { characters } });
  onTestFinished(() => game.stop());
  const [ann, bo] = [await game.join('Ann'), await game.join('Bo')];
  const presence = game.service(Presence);
  const spare = game.service(Characters).create(ann.accountId, 'Spare').id;
  const fight = () => game.service(Health).damage(bo.characterId, 1, 'a punch', ann.characterId);
  return { game, ann, bo, presence, spare, fight };
}

test('a guard can keep a character out, but not a player from one that stayed', async () => {
  const { game, ann, bo, presence } = await town();
  presence.disconnect(ann.accountId);
  presence.suspend(bo.accountId);
  game.service(EventBus).subscribe(EnteringWorld, ({ cancel }) => cancel('Full'));
  presence.resume(ann.accountId);
  expect(presence.isAttended(ann.characterId)).toBe(true);
  expect(() => presence.resume(bo.accountId)).toThrow('Full');
  expect(presence.isOnline(bo.characterId)).toBe(false);
});

test('a lost connection costs nothing for a moment, and a deliberate leaving is immediate', async () => {
  const { game, ann, bo, presence } = await town();
  presence.disconnect(ann.accountId);
  await game.advance(14_000);
  expect(presence.isIdle(ann.characterId)).toBe(false);
  presence.resume(ann.accountId);
  await game.advance(60_000);
  expect([game.facts(CharacterLeft).length, game.facts(CharacterEntered).length]).toEqual([0, 2]);
  presence.disconnect(ann.accountId);
  await game.advance(15_000);
  presence.disconnect(bo.accountId);
  presence.suspend(bo.accountId);
  expect(presence.onlineIds()).toEqual([]);
});

test.each(['suspend', 'deselect', 'disconnect'] as const)(
  'both sides of a fight stay for a while after %s, shown as logged out',
  async (route) => {
    const { game, ann, bo, presence, fight } = await town();
    fight();
    for (const { accountId } of [ann, bo]) presence[route](accountId);
    await game.advance(29_000);
    for (const { characterId } of [ann, bo]) {
      expect(game.service(Conditions).of(characterId)).toEqual(['logged-out']);
      expect(presence.isIdle(characterId)).toBe(true);
    }
    await game.advance(31_000);
    expect(presence.onlineIds()).toEqual([]);
  },
);

test('harm that nobody did is no fight', async () => {
  const { game, ann, presence } = await town();
  game.service(Health).damage(ann.characterId, 1, 'hunger');
  await ann.run('characters.leave');
  expect(presence.isOnline(ann.characterId)).toBe(false);
});

test('an account cannot slip away to another character, or delete the one that stays, but may return', async () => {
  const { game, ann, presence, spare, fight } = await town();
  const codeOf = async (name: string, characterId: string) =>
    (await ann.attempt(name, { characterId })).code;
  fight();
  expect(await codeOf('characters.select', spare)).toBe('characters.still-in-world');
  expect(presence.isAttended(ann.characterId)).toBe(true);
  await ann.run('characters.leave');
  expect(await codeOf('characters.select', spare)).toBe('characters.still-in-world');
  expect(await codeOf('characters.delete', ann.characterId)).toBe('characters.cannot-delete');
  await ann.run('characters.select', { characterId: ann.characterId });
  expect(game.service(Conditions).of(ann.characterId)).toEqual([]);
  expect(presence.isIdle(ann.characterId)).toBe(false);
  expect(game.facts(CharacterLeft)).toEqual([]);
  await game.advance(30_000);
  await ann.run('characters.select', { characterId: spare });
});

test("a plugin's reason keeps a character no longer than the limit, or than the server runs", async () => {
  const { game, ann, bo, presence } = await town();
  const Busy = defineMessage('test.busy', 'You are busy.');
  game
    .service(Registries)
    .open(StayReasons)
    .add(() => Busy());
  presence.suspend(ann.accountId);
  await game.advance(179_000);
  presence.suspend(ann.accountId);
  presence.suspend(bo.accountId);
  expect(presence.isOnline(ann.characterId)).toBe(true);
  await game.advance(1000);
  expect(presence.onlineIds()).toEqual([bo.characterId]);
  await game.crash();
  expect(game.service(Presence).onlineIds()).toEqual([]);
  await bo.enter();
  await game.advance(60_000);
  expect(game.service(Presence).isAttended(bo.characterId)).toBe(true);
});

test('a player who only watches or reconnects becomes idle, is told, and wakes with a command', async () => {
  const { game, ann, bo, presence } = await town({ idleSeconds: 60 });
  await game.advance(40_000);
  await ann.view('characters.current');
  presence.disconnect(ann.accountId);
  presence.resume(ann.accountId);
  await bo.run('characters.describe', { description: 'Tall' });
  await game.advance(25_000);
  expect([ann, bo].map(({ characterId }) => presence.isIdle(characterId))).toEqual([true, false]);
  expect(JSON.stringify(await ann.view('core.panels'))).toContain('Idle');
  await ann.run('characters.describe', { description: 'Awake' });
  expect(game.facts(IdleChanged).map(({ isIdle }) => isIdle)).toEqual([true, false]);
});

test('activity writes nothing', async () => {
  const { game, ann, presence } = await town();
  await game.advance(1000);
  const { length } = game.journal;
  presence.noteActivity(ann.characterId);
  await ann.run('characters.select', { characterId: ann.characterId });
  expect(game.journal).toHaveLength(length);
});
