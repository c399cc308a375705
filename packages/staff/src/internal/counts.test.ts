import { bootGame } from '@applejack/testing';
import { expect, onTestFinished, test } from 'vitest';
import { Add, CountView } from '../contract.ts';
import { StaffModule } from '../module.ts';

async function town() {
  const game = await bootGame({ modules: [StaffModule] });
  onTestFinished(() => game.stop());
  return game;
}

test('each character has a count of their own', async () => {
  const game = await town();
  const [ann, bob] = [await game.join('Ann'), await game.join('Bob')];
  await ann.run(Add);
  expect(await ann.view(CountView)).toEqual({ count: 1 });
  expect(await bob.view(CountView)).toEqual({ count: 0 });
});

test('a count survives a crash', async () => {
  const game = await town();
  const ann = await game.join('Ann');
  await ann.run(Add);
  await game.crash();
  await ann.enter();
  expect(await ann.view(CountView)).toEqual({ count: 1 });
});
