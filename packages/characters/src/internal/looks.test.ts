import { Registries } from '@applejack/core';
import { bootGame } from '@applejack/testing';
import { expect, test } from 'vitest';
import {
  Appearances,
  CharacterLookView,
  CharactersModule,
  Health,
  LookLayers,
  Looks,
} from '../index.ts';

const boot = (characters = {}) =>
  bootGame({ modules: [CharactersModule], settings: { characters } });
const CHOSEN = {
  skin: '#66412c',
  hair: '#a23b26',
  hairStyle: 'bun',
  top: '#4fae62',
  bottom: '#55606e',
};

test('a character is made with the appearance that was chosen, from the palette', async () => {
  const game = await boot();
  const ada = await game.join('Ada');
  const made = await ada.run('characters.create', {
    name: 'Bo',
    appearance: { ...CHOSEN, top: '#4FAE62' },
  });
  expect(await ada.view(CharacterLookView, made)).toEqual(CHOSEN);
  expect(
    await ada.attempt('characters.create', { name: 'Cy', appearance: { top: '#2c4a8c' } }),
  ).toMatchObject({
    code: 'characters.not-in-palette',
    message: expect.stringContaining('#4fae62'),
  });
  expect(await ada.attempt('characters.restyle', { appearance: { hat: '#4fae62' } })).toMatchObject(
    { code: 'core.invalid-input' },
  );
  expect((await ada.view('characters.list')).characters).toHaveLength(2);

  await ada.run('characters.delete', made);
  expect(JSON.stringify(game.kernel.snapshot())).not.toContain(made.characterId);
  expect(
    await ada.view('characters.appearances', { characterIds: [made.characterId, ada.characterId] }),
  ).toMatchObject({ appearances: [{ characterId: ada.characterId }] });
  await game.stop();
});

test("a name alone gets an appearance from the town's palette", async () => {
  const game = await boot({ palette: { top: ['#0000AA'], hairStyle: ['long'] } });
  const { characterId } = await game.join('Ada');
  expect(game.service(Looks).of(characterId)).toMatchObject({ top: '#0000aa', hairStyle: 'long' });
  await game.stop();
});

test('a character with no stored appearance has the colours that 1.0.0 drew, whatever the palette', async () => {
  const game = await boot({ palette: { top: ['#0000aa'], hairStyle: ['long'] } });
  expect(game.service(Appearances).of('01JABCDEF0123456789XYZ')).toEqual({
    skin: '#e6b48a',
    hair: '#d9b25c',
    hairStyle: 'short',
    top: '#4fae62',
    bottom: '#55606e',
  });
  await game.stop();
});

test('a player changes one part in a panel, and keeps the rest', async () => {
  const game = await boot();
  const ada = await game.join('Ada');
  await ada.run('characters.restyle', { appearance: CHOSEN });
  const { fields } = (await ada.panel('characters.appearance')).action('Save');
  expect(Object.fromEntries(fields.map(({ name, initial }) => [name, initial]))).toEqual(CHOSEN);
  await ada.run('characters.restyle', { appearance: { hairStyle: 'bald' } });
  await game.restart();
  expect(game.service(Looks).of(ada.characterId)).toEqual({ ...CHOSEN, hairStyle: 'bald' });
  await game.stop();
});

test('a higher layer covers a lower, a broken one is left out, and the downed lie', async () => {
  const game = await boot();
  const { characterId } = await game.join('Ada');
  const layers = game.service(Registries).open(LookLayers);
  layers.add({ order: 400, of: () => ({ top: '#222222', hat: undefined, pose: 'cuffed' }) });
  layers.add({ order: 100, of: () => ({ top: '#111111', hat: '#111111' }) });
  const release = layers.add({ order: 450, of: () => ({ top: 'red' }) });
  const look = () => game.service(Looks).of(characterId);
  expect(look()).toMatchObject({ top: '#222222', hat: '#111111', pose: 'cuffed' });
  expect(game.takeErrors()).toHaveLength(1);
  release();
  game.service(Health).damage(characterId, 100, 'a fall');
  expect(look().pose).toBe('lying');
  await game.stop();
});
