import { CreateCharacter } from '@applejack/characters';
import { EventBus, PanelsView } from '@applejack/core';
import { World } from '@applejack/world';
import { expect, test } from 'vitest';
import {
  Economy,
  GrantCash,
  MINT,
  MoneyMoved,
  MovingMoney,
  Pay,
  WalletView,
  cashAccount,
  cashHolder,
} from '../index.ts';
import { balancesIn, bootTown, codeOf } from './town.fixture.ts';

test('a payment moves cash, is one fact, and shows in the wallet', async () => {
  const { game, ada, bo, cash } = await bootTown();
  const wallet = await bo.watch(WalletView);
  await ada.run(Pay, { to: bo.characterId, amount: 1250 });

  expect(cash()).toEqual([750, 3250]);
  expect(wallet.updates).toEqual([2000, 3250].map((cash) => ({ ok: true, value: { cash } })));
  const [from, to] = [cashAccount(ada.characterId), cashAccount(bo.characterId)];
  expect(game.journal.at(-1)).toMatchObject({
    facts: [
      ['economy.moved', { from, to, amount: 1250, reason: 'economy.pay' }, expect.any(Array)],
    ],
    changes: { length: 2 },
  });
  expect([from, MINT].map(cashHolder)).toEqual([ada.characterId, undefined]);
  const { panels } = await bo.view(PanelsView);
  expect(panels.find(({ name }) => name === 'economy.wallet')).toMatchObject({
    display: 'always',
    blocks: [{ type: 'text', text: '$3,250' }],
  });
});

test('cash changes hands only within reach, with someone else who is there', async () => {
  const { game, ada, bo, cash } = await bootTown();
  const pay = (to: string) => ada.attempt(Pay, { to, amount: 1 });
  game.service(World).teleport(bo.characterId, { x: 3.6, y: 0.5 });
  expect(await pay(bo.characterId)).toMatchObject({ code: 'world.out-of-reach' });
  game.service(World).teleport(bo.characterId, { x: 3.5, y: 0.5 });
  expect(await pay(bo.characterId)).toMatchObject({ ok: true });
  await bo.run('characters.leave');
  expect(await pay(bo.characterId)).toMatchObject({ code: 'world.out-of-reach' });
  expect(await pay('nobody')).toMatchObject({ code: 'world.out-of-reach' });
  expect(await pay(ada.characterId)).toMatchObject({ code: 'economy.same-account' });
  expect(cash()).toEqual([1999, 2001]);
});

test('the same last dollars cannot be spent twice at once', async () => {
  const { ada, bo, cash } = await bootTown();
  const pay = () => ada.attempt(Pay, { to: bo.characterId, amount: 2000 });
  expect(await Promise.all([pay(), pay()])).toMatchObject([
    { ok: true },
    { code: 'economy.insufficient-funds', message: 'There is not enough money to pay $2,000.' },
  ]);
  expect(cash()).toEqual([0, 4000]);
});

test.each([0, -1, 0.1, NaN, Infinity, 2 ** 53])('an amount of %d is refused', async (amount) => {
  const { ada, bo, cash, economy } = await bootTown();
  const outcome = await ada.attempt(Pay, { to: bo.characterId, amount });
  expect(outcome).toMatchObject({ code: 'core.invalid-input' });
  expect(codeOf(() => economy.charge(ada.characterId, amount, 'fee'))).toBe(
    'economy.invalid-amount',
  );
  expect(codeOf(() => economy.pay(ada.characterId, amount, 'wage'))).toBe('economy.invalid-amount');
  expect(cash()).toEqual([2000, 2000]);
});

test.each(['', 'x'.repeat(201)])(
  'a movement needs a reason of a sensible length',
  async (reason) => {
    const { ada, economy } = await bootTown();
    expect(codeOf(() => economy.charge(ada.characterId, 1, reason))).toBe('economy.invalid-reason');
  },
);

test('paying an account at the cap is refused, and the payer keeps the money', async () => {
  const { ada, bo, cash } = await bootTown({ maxBalance: 2500 });
  await ada.run(Pay, { to: bo.characterId, amount: 500 });
  const outcome = await ada.attempt(Pay, { to: bo.characterId, amount: 1 });
  expect(outcome).toMatchObject({ code: 'economy.over-cap' });
  expect(cash()).toEqual([1500, 2500]);
});

test('a lowered cap takes nothing away, and the money can still be spent', async () => {
  const { game, ada, cash } = await bootTown();
  await game.restart({ settings: { economy: { startingCash: 0, maxBalance: 100 } } });
  game.service(Economy).charge(ada.characterId, 1, 'fee');
  expect(cash()).toEqual([1999, 2000]);
});

test('the mint stops before its balance would be rounded', async () => {
  const { ada, bo, economy } = await bootTown({ maxBalance: Number.MAX_SAFE_INTEGER });
  economy.pay(ada.characterId, Number.MAX_SAFE_INTEGER - 4000, 'jackpot');
  expect(codeOf(() => economy.pay(bo.characterId, 1, 'wage'))).toBe('economy.mint-exhausted');
});

test('two payments to an offline character both arrive there, across a crash', async () => {
  const { game, ada, bo, cash, economy } = await bootTown();
  const { characterId } = await bo.run(CreateCharacter, { name: 'Cy' });
  await bo.run('characters.select', { characterId });
  economy.transfer(cashAccount(ada.characterId), cashAccount(bo.characterId), 30, 'rent');
  await game.admin.run(GrantCash, { characterId: bo.characterId, amount: 400 });
  await game.crash();
  expect(cash()).toEqual([1970, 2430]);
  expect(game.service(Economy).cashOf(characterId)).toBe(500);
});

test('a crash before a payment is stored leaves both sides as they were', async () => {
  const { game, ada, bo, cash } = await bootTown();
  void ada.attempt(Pay, { to: bo.characterId, amount: 5 });
  expect(cash()).toEqual([1995, 2005]);
  await game.crash();
  expect(cash()).toEqual([2000, 2000]);
});

test('only staff grant cash, and only to a character that exists', async () => {
  const { game, ada } = await bootTown();
  const outcome = await ada.attempt(GrantCash, { characterId: ada.characterId, amount: 1 });
  expect(outcome).toMatchObject({ code: 'core.forbidden' });
  const toNobody = await game.admin.attempt(GrantCash, { characterId: 'nobody', amount: 1 });
  expect(toNobody).toMatchObject({ code: 'economy.unknown-account' });
});

test('a guard sees the balances before a movement, and can veto it', async () => {
  const { game, ada, bo, cash } = await bootTown();
  const seen: number[][] = [];
  game.service(EventBus).subscribe(MovingMoney, ({ amount, cancel }) => {
    seen.push(cash());
    if (amount > 100) cancel('Too much.');
  });
  const outcome = await ada.attempt(Pay, { to: bo.characterId, amount: 101 });
  expect(outcome).toMatchObject({ code: 'core.cancelled', message: 'Too much.' });
  await ada.run(Pay, { to: bo.characterId, amount: 100 });
  expect(seen).toEqual([
    [2000, 2000],
    [2000, 2000],
  ]);
  expect(game.facts(MoneyMoved).map(({ amount }) => amount)).toEqual([2000, 2000, 100]);
});

test("a plugin's account holds money until it is closed", async () => {
  const { game, ada, economy } = await bootTown();
  const tip = () => economy.transfer(cashAccount(ada.characterId), 'tip-jar.jar', 40, 'tip');
  expect(codeOf(tip)).toBe('economy.unknown-account');
  economy.openAccount('tip-jar.jar');
  tip();
  economy.openAccount('tip-jar.jar');
  expect(economy.balanceOf('tip-jar.jar')).toBe(40);
  expect(codeOf(() => economy.transfer('tip-jar.jar', MINT, 41, 'fee'))).toBe(
    'economy.insufficient-funds',
  );

  economy.closeAccount('tip-jar.jar', 'emptied');
  expect(economy.hasAccount('tip-jar.jar')).toBe(false);
  expect(balancesIn(game)[MINT]).toBe(-3960);
});

test("the ledger's own accounts cannot be opened or closed from outside", async () => {
  const { ada, economy } = await bootTown();
  for (const account of [
    MINT,
    cashAccount(ada.characterId),
    'bank:a.b',
    'jar',
    `a.${'b'.repeat(199)}`,
  ]) {
    expect(codeOf(() => economy.openAccount(account))).toBe('economy.invalid-account');
    expect(codeOf(() => economy.closeAccount(account, 'gone'))).toBe('economy.invalid-account');
  }
});
