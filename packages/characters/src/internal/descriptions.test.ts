import { bootGame } from '@applejack/testing';
import { expect, test } from 'vitest';
import {
  Characters,
  CharactersModule,
  CurrentCharacterView,
  DeleteCharacter,
  DescribeCharacter,
} from '../index.ts';

test('a description is kept as text, and goes with its character', async () => {
  const game = await bootGame({ modules: [CharactersModule] });
  const ada = await game.join('Ada');
  const description = '<b>Tall</b> {name}\n背が高い';
  await ada.run(DescribeCharacter, { description });
  expect(await ada.attempt(DescribeCharacter, { description: 'a\u001b[2J' })).toMatchObject({
    code: 'characters.invalid-description',
  });
  expect(() => game.service(Characters).describe(ada.characterId, 'a'.repeat(501))).toThrow('500');
  expect(await ada.view(CurrentCharacterView)).toMatchObject({ description });
  expect(game.service(Characters).named('ADA')?.id).toBe(ada.characterId);

  await ada.run(DeleteCharacter, { characterId: ada.characterId });
  expect(JSON.stringify(game.kernel.snapshot())).not.toContain(ada.characterId);
  await game.stop();
});
