import { CharacterLookView, Health } from '@applejack/characters';
import { expect, test } from 'vitest';
import { Reports, Sight } from '../index.ts';
import { SPAWN, WALLS, bootTown, townWith } from './town.fixture.ts';

async function bootEmoting(content = townWith(WALLS)) {
  const { game, ada, whereIs } = await bootTown(content);
  const { characterId } = ada;
  const pose = async () => (await ada.view(CharacterLookView, { characterId })).pose;
  return { game, ada, characterId, pose, whereIs };
}

test('a wave ends by itself, and writes nothing to the journal', async () => {
  const { game, ada, pose } = await bootEmoting();
  const { length } = game.journal;
  await ada.run('world.e', { emote: 'wave' });
  expect(await pose()).toBe('waving');
  await game.advance(4_000);
  expect(await pose()).toBeUndefined();
  expect(game.journal).toHaveLength(length);
});

test('sitting stops a walk, replaces a wave, and lasts until the character moves', async () => {
  const { game, ada, characterId, pose, whereIs } = await bootEmoting();
  await ada.run('world.emote', { emote: 'wave' });
  await ada.run('world.walk', { place: 'shop' });
  await ada.run('world.emote', { emote: 'sit' });
  game.service(Sight).refresh(characterId);
  game.service(Reports).apply([{ characterId, x: SPAWN.x + 0.1, y: SPAWN.y, heading: 90 }]);
  await game.advance(10_000);
  expect(await pose()).toBe('sitting');
  expect(whereIs().x).toBeCloseTo(SPAWN.x + 0.1);
  await ada.run('world.steer', { x: 1, y: 0 });
  await game.advance(200);
  expect(await pose()).toBeUndefined();
});

test.each([
  ['an emote with no name', ({ ada }) => ada.run('world.emote')],
  ['a hit', ({ game, characterId }) => game.service(Health).damage(characterId, 1, 'a slap')],
  [
    'a teleport',
    ({ game, characterId }) => game.admin.run('world.teleport', { characterId, place: 'shop' }),
  ],
  ['leaving', ({ ada }) => ada.run('characters.leave')],
])('%s ends an emote', async (_, act) => {
  const town = await bootEmoting();
  await town.ada.run('world.emote', { emote: 'dance' });
  await act(town);
  await town.game.advance(100);
  expect(await town.pose()).toBeUndefined();
});

test("a town's own emote is in the panel, and an unknown one is refused with the list", async () => {
  const emotes = { 'emotes.yaml': { 'world.emotes': { jig: { name: 'Jig', pose: 'dancing' } } } };
  const { ada, pose } = await bootEmoting({ ...townWith(WALLS), ...emotes });
  await (await ada.panel('world.emotes')).press('Jig');
  expect(await pose()).toBe('dancing');
  expect(await ada.attempt('world.emote', { emote: 'fly' })).toMatchObject({
    code: 'world.unknown-emote',
    message: expect.stringContaining('jig'),
  });
});
