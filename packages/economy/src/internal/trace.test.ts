import { ConsoleModule, GaugeReader, MoneyTraceQuery } from '@applejack/console';
import { EventBus, Store } from '@applejack/core';
import { bootGame } from '@applejack/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Economy, EconomyModule, MINT, MoneyMoved } from '../index.ts';
import { content } from './town.fixture.ts';

const ACCOUNTS = ['t.a', 't.b', 't.c', 't.d', 't.bank'] as const;
const [A, B, C, D, BANK] = ACCOUNTS;

async function boot() {
  const game = await bootGame({ modules: [ConsoleModule, EconomyModule], content });
  const economy = game.service(Economy);
  for (const account of ACCOUNTS) economy.openAccount(account);
  const trace = (account: string, payment?: object) =>
    game.admin.query(MoneyTraceQuery, MoneyTraceQuery.input.parse({ account, payment }));
  const story = async (account: string, payment?: object) =>
    (await trace(account, payment)).steps.map(
      ({ depth, share, description }) => `${depth} ${share} ${description}`,
    );
  return { game, economy, trace, story };
}

test('money is followed to the mint, with the newest spent first', async () => {
  const { game, economy, trace, story } = await boot();
  economy.transfer(MINT, A, 100, 'wage');
  economy.transfer(MINT, A, 30, 'prize');
  economy.transfer(A, B, 50, 'gift');
  economy.transfer(MINT, A, 7, 'too late to matter');
  economy.transfer(MINT, B, 5, 'spent already');
  economy.transfer(B, MINT, 10, 'lunch');

  expect(await story(B)).toEqual(['0 45 gift', '1 30 prize', '1 15 wage']);
  expect(await trace(B)).toMatchObject({ amount: 45, untraced: 0 });
  expect(game.service(GaugeReader).read()).toMatchObject([{ name: 'money_supply', value: 132 }]);
  const player = await game.join('Ada');
  await expect(player.query(MoneyTraceQuery, { account: B })).rejects.toMatchObject({
    code: 'core.forbidden',
  });
});

test('the two halves of one payment lead to its two payers', async () => {
  const { economy, story } = await boot();
  economy.transfer(MINT, A, 500, 'wage of a');
  economy.transfer(MINT, B, 500, 'wage of b');
  economy.transfer(A, C, 500, 'from a');
  economy.transfer(B, C, 500, 'from b');
  economy.transfer(C, D, 1000, 'both');
  economy.transfer(D, BANK, 500, 'deposit');

  expect(await story(D)).toEqual(['0 500 both', '1 500 from b', '2 500 wage of b']);
  expect(await story(BANK)).toEqual([
    '0 500 deposit',
    '1 500 both',
    '2 500 from a',
    '3 500 wage of a',
  ]);
});

test('equal payments in one commit are told apart, and one that never was is untraced', async () => {
  const { game, economy, trace, story } = await boot();
  economy.transfer(MINT, A, 5, 'older');
  economy.transfer(MINT, A, 5, 'newer');
  game.service(Store).transact('twice', () => {
    economy.transfer(A, B, 5, 'gift');
    economy.transfer(A, B, 5, 'gift');
  });
  await game.advance(0);
  const payment = { sequence: game.journal.at(-1)?.sequence, to: B, amount: 5 };
  expect(await story(A, payment)).toEqual(['0 5 older']);
  expect(await story(A, { ...payment, followedBy: 1 })).toEqual(['0 5 newer']);
  expect(await trace(A, { ...payment, followedBy: 2 })).toEqual({
    amount: 5,
    steps: [],
    untraced: 5,
  });
});

test('money that goes round and round is followed within bounds, and the rest is untraced', async () => {
  const { economy, trace } = await boot();
  economy.transfer(MINT, A, 10, 'wage');
  for (let round = 0; round < 20; round++) {
    economy.transfer(A, B, 10, 'there');
    economy.transfer(B, A, 10, 'back');
  }
  const { steps, untraced } = await trace(A);
  expect([steps.length, untraced]).toEqual([8, 10]);
});

test('a payment that is made while a trace waits for the disk is not part of it', async () => {
  const { game, economy } = await boot();
  economy.transfer(MINT, A, 10, 'before');
  const asked = game.kernel.query({ kind: 'system', id: 'test' }, MoneyTraceQuery.name, {
    account: A,
  });
  economy.transfer(MINT, A, 3, 'meanwhile');
  await game.advance(0);
  expect(await asked).toMatchObject({
    value: { amount: 10, steps: [{ share: 10, description: 'before' }] },
  });
});

const account = fc.constantFrom(MINT, MINT, ...ACCOUNTS);
const payment = fc.record({
  from: account,
  to: account,
  amount: fc.constantFrom(1, 2, 2, 2, 5, 9),
});
const commits = fc.array(fc.array(payment, { minLength: 1, maxLength: 6 }), {
  minLength: 8,
  maxLength: 30,
});

test('every dollar is explained once, as a model that moves numbered coins explains it', async () => {
  let [deepCount, untracedCount] = [0, 0];
  await fc.assert(
    fc.asyncProperty(commits, async (plan) => {
      const { game, economy, trace } = await boot();
      /** A coin is the list of payments that carried it, newest first. */
      const piles = new Map<string, string[][]>(ACCOUNTS.map((id) => [id, []]));
      const amounts = new Map<string, number>();
      function pay(from: string, to: string, wanted: number) {
        const amount = Math.min(wanted, piles.get(from)?.length ?? wanted);
        if (!amount || from === to) return;
        const name = `payment ${amounts.size}`;
        amounts.set(name, amount);
        for (let coin = 0; coin < amount; coin++) {
          const past = piles.get(from)?.pop() ?? [];
          piles.get(to)?.push([name, ...past]);
        }
        economy.transfer(from, to, amount, name);
      }
      // A fee makes payments within payments.
      game.service(EventBus).subscribe(
        MoneyMoved,
        ({ to }) => {
          if (to === D) pay(D, BANK, 1);
        },
        { delivery: 'atomic' },
      );
      for (const payments of plan) {
        game.service(Store).transact('test', () => {
          for (const { from, to, amount } of payments) pay(from, to, amount);
        });
      }

      const explained = new Map<string, number>();
      for (const [id, coins] of piles) {
        const { amount, steps, untraced } = await trace(id);
        const path: string[] = [];
        const found = steps.flatMap(({ depth, share, description, from }) => {
          path.splice(depth, Infinity, description);
          explained.set(description, (explained.get(description) ?? 0) + share);
          return from === MINT ? Array<string>(share).fill(path.join()) : [];
        });
        const withinBounds = coins.filter((past) => past.length <= 8);
        expect(found.sort()).toEqual(withinBounds.map((past) => past.join()).sort());
        expect([amount, untraced]).toEqual([coins.length, coins.length - withinBounds.length]);
        deepCount += steps.filter(({ depth }) => depth > 2).length;
        untracedCount += untraced;
      }
      for (const [name, share] of explained)
        expect(share).toBeLessThanOrEqual(amounts.get(name) ?? 0);
      await game.stop();
    }),
    { seed: 1, numRuns: 40 },
  );
  expect(Math.min(deepCount, untracedCount)).toBeGreaterThan(0);
});
