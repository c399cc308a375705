import { CreateCharacter } from '@applejack/characters';
import { EventBus } from '@applejack/core';
import { bootGame } from '@applejack/testing';
import { WorldModule } from '@applejack/world';
import { expect, test } from 'vitest';
import {
  Economy,
  EconomyModule,
  MINT,
  MoneyMoved,
  MovingMoney,
  WalletView,
  bankAccount,
  cashAccount,
} from '../index.ts';
import { balancesIn, bootTown, content } from './town.fixture.ts';

test('starting cash comes once for each slot, across restarts', async () => {
  const { game, ada } = await bootTown();
  await ada.run('characters.delete', { characterId: ada.characterId });
  await game.restart();
  const again = await ada.run(CreateCharacter, { name: 'Ada' });
  const second = await ada.run(CreateCharacter, { name: 'Cy' });
  await ada.run('characters.select', again);
  expect(
    [again, second].map(({ characterId }) => game.service(Economy).cashOf(characterId)),
  ).toEqual([0, 500]);
});

test("a deleted character's cash goes to the mint, and no row of it is left", async () => {
  const { game, ada, bo, economy } = await bootTown();
  await ada.run('characters.delete', { characterId: ada.characterId });
  expect(balancesIn(game)).toEqual({
    [MINT]: -2000,
    [cashAccount(bo.characterId)]: 2000,
    [bankAccount(bo.characterId)]: 0,
  });
  expect(game.facts(MoneyMoved).at(-1)).toMatchObject({
    to: MINT,
    amount: 2000,
    reason: 'economy.character-deleted',
  });
  expect(JSON.stringify(game.kernel.snapshot())).not.toContain(ada.characterId);
  expect(() => economy.pay(ada.characterId, 1, 'wage')).toThrow('no such account');
});

test('a deletion is undone if it would lose money that arrived meanwhile', async () => {
  const { game, ada, cash, economy } = await bootTown();
  const cashBack = ({ to }: { to: string }) => {
    if (to === MINT) economy.pay(ada.characterId, 1, 'cash back');
  };
  game.service(EventBus).subscribe(MoneyMoved, cashBack, { delivery: 'atomic' });
  const outcome = await ada.attempt('characters.delete', { characterId: ada.characterId });
  expect(outcome).toMatchObject({ code: 'core.internal' });
  expect(cash()).toEqual([2000, 2000]);
});

test('a veto stops starting cash but not the character, and stops a deletion', async () => {
  const { game, ada, cash, economy } = await bootTown();
  game.service(EventBus).subscribe(MovingMoney, ({ cancel }) => cancel('Frozen.'));
  const { characterId } = await ada.run(CreateCharacter, { name: 'Cy' });
  expect(economy.cashOf(characterId)).toBe(0);
  const outcome = await ada.attempt('characters.delete', { characterId: ada.characterId });
  expect(outcome).toMatchObject({ message: 'Frozen.' });
  expect(cash()).toEqual([2000, 2000]);
});

test('a character from before the town had an economy gets its wallet on entering', async () => {
  const game = await bootGame({ modules: [WorldModule], content });
  const ada = await game.join('Ada');
  await game.restart({ modules: [EconomyModule] });
  await ada.enter();
  expect(await ada.view(WalletView)).toEqual({ cash: 2000 });
});

test('starting cash may be 0, but not more than the cap', async () => {
  expect((await bootTown({ startingCash: 0 })).cash()).toEqual([0, 0]);
  await expect(bootTown({ maxBalance: 100 })).rejects.toThrow(
    'economy.startingCash: cannot be more than maxBalance',
  );
});
