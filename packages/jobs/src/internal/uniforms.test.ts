import { Looks } from '@applejack/characters';
import { expect, test } from 'vitest';
import { bootTown, contentWith, definitions } from './town.fixture.ts';

test("a uniform is worn on duty only, with the grade's over the job's", async () => {
  const grades = [
    { id: 'cook', name: 'Cook' },
    { id: 'head', name: 'Head', uniform: { hat: '#000000' } },
  ];
  const chef = { ...definitions.chef, uniform: { top: '#ffffff', hat: '#ffffff' }, grades };
  const {
    game,
    ada: { characterId },
    jobs,
  } = await bootTown({ content: contentWith({ ...definitions, chef }) });
  const look = () => game.service(Looks).of(characterId);
  const own = look();
  jobs().hire(characterId, 'chef');
  expect(look()).toEqual(own);
  jobs().setDuty(characterId, 'chef');
  expect(look()).toEqual({ ...own, top: '#ffffff', hat: '#ffffff' });
  jobs().setGrade(characterId, 'chef', 'head');
  expect(look()).toEqual({ ...own, top: '#ffffff', hat: '#000000' });
  jobs().setDuty(characterId, null);
  expect(look()).toEqual(own);
});
