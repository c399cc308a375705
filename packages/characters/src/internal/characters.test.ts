import { EventBus, Refusal } from '@applejack/core';
import { bootGame } from '@applejack/testing';
import { expect, test } from 'vitest';
import {
  CharacterCreated,
  CharacterDeleted,
  CharacterEntered,
  CharacterLeft,
  CharacterListView,
  Characters,
  CharactersModule,
  CreateCharacter,
  CurrentCharacterView,
  NamedCharacterView,
  DeleteCharacter,
  Health,
  LeaveWorld,
  Presence,
  SelectCharacter,
} from '../index.ts';

async function boot() {
  const game = await bootGame({ modules: [CharactersModule] });
  return { game, ada: await game.join('Ada') };
}

test('an account has five slots, and a new character takes the lowest free one', async () => {
  const { game, ada } = await boot();
  const second = await ada.run(CreateCharacter, { name: 'Two' });
  for (const name of ['Three', 'Four', 'Five']) await ada.run(CreateCharacter, { name });
  expect(await ada.attempt(CreateCharacter, { name: 'Six' })).toMatchObject({
    code: 'characters.too-many',
  });

  await ada.run(DeleteCharacter, second);
  await ada.run(CreateCharacter, { name: 'Six' });
  expect(game.facts(CharacterCreated).map(({ slot }) => slot)).toEqual([0, 1, 2, 3, 4, 1]);
  const { characters } = await ada.view(CharacterListView);
  expect(characters.map(({ name }) => name)).toEqual(['Ada', 'Six', 'Three', 'Four', 'Five']);
  await game.stop();
});

test('a name is unique whatever its case and Unicode form, until it is deleted', async () => {
  const { game, ada } = await boot();
  const zoe = await game.join('Zoë');
  const wanted = { name: 'ZOE\u0308' };
  expect(await ada.attempt(CreateCharacter, wanted)).toMatchObject({
    code: 'characters.name-taken',
  });
  await zoe.run(DeleteCharacter, { characterId: zoe.characterId });
  expect(await ada.attempt(CreateCharacter, wanted)).toMatchObject({ ok: true });
  await game.stop();
});

test('an invisible character is refused, by command and by service', async () => {
  const { game, ada } = await boot();
  const name = 'Ada\u200b';
  expect(await ada.attempt(CreateCharacter, { name })).toMatchObject({
    code: 'core.invalid-input',
  });
  expect(() => game.service(Characters).create(ada.accountId, name)).toThrow(/1 to 64 letters/);
  expect(await game.admin.attempt(CreateCharacter, { name: 'Root' })).toMatchObject({
    code: 'characters.no-account',
  });
  await game.stop();
});

test("somebody else's character can be neither played nor deleted", async () => {
  const { game, ada } = await boot();
  const { characterId } = await game.join('Bo');
  for (const command of [SelectCharacter, DeleteCharacter]) {
    const outcome = await ada.attempt(command, { characterId });
    expect(outcome).toMatchObject({ code: 'characters.unknown' });
    expect(outcome).toEqual(await ada.attempt(command, { characterId: 'nobody' }));
  }
  await game.stop();
});

test('switching character carries nothing over', async () => {
  const { game, ada } = await boot();
  const other = await ada.run(CreateCharacter, { name: 'Other' });
  game.service(Health).damage(ada.characterId, 60, 'a fall');
  const watch = await ada.watch(CurrentCharacterView);

  await ada.run(SelectCharacter, other);
  expect(watch.updates.at(-1)).toEqual({
    ok: true,
    value: { id: other.characterId, name: 'Other', description: '', health: 100, conditions: [] },
  });
  expect(game.service(Presence).onlineIds()).toEqual([other.characterId]);
  expect(game.facts(CharacterLeft)).toEqual([{ characterId: ada.characterId }]);
  await game.stop();
});

test('a switch that a subscriber refuses leaves the first character in the world', async () => {
  const { game, ada } = await boot();
  const other = await ada.run(CreateCharacter, { name: 'Other' });
  const refuse = () => {
    throw new Refusal('test.closed', 'Closed.');
  };
  game.service(EventBus).subscribe(CharacterEntered, refuse, { delivery: 'atomic' });
  expect(await ada.attempt(SelectCharacter, other)).toMatchObject({ code: 'test.closed' });
  expect(await ada.view(CurrentCharacterView)).toMatchObject({ name: 'Ada' });
  expect(await ada.view(NamedCharacterView, { name: 'aDA' })).toEqual({
    characterId: (await ada.view(CurrentCharacterView)).id,
    name: 'Ada',
  });
  await expect(ada.view(NamedCharacterView, { name: 'Ad' })).rejects.toMatchObject({
    code: 'characters.unknown',
  });
  await game.stop();
});

test('a boot takes everyone out, and the selection brings them back once', async () => {
  const { game, ada } = await boot();
  await game.crash();
  const presence = game.service(Presence);
  expect(game.facts(CharacterLeft)).toEqual([{ characterId: ada.characterId }]);
  await expect(ada.view(CurrentCharacterView)).rejects.toMatchObject({ code: 'core.no-character' });

  presence.resume(ada.accountId);
  presence.resume(ada.accountId);
  expect(await ada.view(CurrentCharacterView)).toMatchObject({ name: 'Ada' });
  expect(game.facts(CharacterEntered)).toHaveLength(2);
  await game.stop();
});

test('after leaving, a request does not bring the character back', async () => {
  const { game, ada } = await boot();
  await ada.run(LeaveWorld);
  game.service(Presence).resume(ada.accountId);
  expect(game.service(Presence).isOnline(ada.characterId)).toBe(false);
  expect(await ada.view(CharacterListView)).toMatchObject({ selectedId: null });
  await game.stop();
});

test('deleting a character that is online and downed leaves no row behind', async () => {
  const { game, ada } = await boot();
  const { characterId, accountId } = ada;
  game.service(Health).damage(characterId, 100, 'a fall');
  expect(await ada.attempt(DeleteCharacter, { characterId })).toMatchObject({
    code: 'characters.cannot-delete',
  });
  game.service(Characters).delete(characterId);
  await game.advance(0);
  expect(JSON.stringify(game.kernel.snapshot())).not.toContain(characterId);
  expect(game.facts(CharacterDeleted)).toEqual([{ characterId, accountId, slot: 0 }]);
  await game.stop();
});
