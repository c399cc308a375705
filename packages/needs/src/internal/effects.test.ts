import { Health } from '@applejack/characters';
import { Items } from '@applejack/items';
import { expect, test } from 'vitest';
import { Needs } from '../index.ts';
import { bootTown, townWith } from './town.fixture.ts';

const heal = { effect: 'needs.heal', amount: 30 };
const restore = (need: string) => ({ effect: 'needs.restore', need, amount: 20 });
const itemWith = (...effects: object[]) => ({ name: 'Thing', weight: 0, effects });

test('an item is refused only if none of its effects would do anything', async () => {
  const items = {
    kit: itemWith(heal),
    coffee: itemWith(restore('stamina')),
    feast: itemWith(restore('hunger'), heal),
  };
  const content = { ...townWith(), 'more.yaml': { items } };
  const { game, ada } = await bootTown({}, content);
  const { characterId } = ada;
  const using = (item: string) => () =>
    game.service(Items).applyEffects({ characterId, item, metadata: {} });

  expect(using('kit')).toThrow('You are not hurt.');
  expect(using('coffee')).toThrow('You are not tired.');
  using('feast')();
  game.service(Needs).restore(characterId, 'hunger', 100);
  await game.advance(2000);
  expect(using('apple')).toThrow('You are not hungry.');
  expect(using('feast')).toThrow('You are not hungry.');
  game.service(Health).damage(characterId, 1, 'a splinter');
  using('feast')();
  expect(game.service(Health).get(characterId)).toBe(100);
  await game.stop();
});
