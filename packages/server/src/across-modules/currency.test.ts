import { Economy } from '@applejack/economy';
import { bootGame } from '@applejack/testing';
import { expect, test } from 'vitest';
import { MODULES } from '../modules.ts';

const inCurrency = (currency) => ({ economy: { currency } });

test('people type and read the currency, and the API keeps to its smallest unit', async () => {
  const settings = inCurrency({ format: '{amount} crowns', decimals: 2 });
  const game = await bootGame({ modules: MODULES, settings });
  const [ada, bo] = [await game.join('Ada'), await game.join('Bo')];
  const type = (line) => ada.attempt('chat.send', { line });
  expect(await type('/pay Bo 1.50')).toMatchObject({ ok: true });
  await ada.run('economy.pay', { to: bo.characterId, amount: 1 });
  expect(await bo.view('economy.wallet')).toEqual({ cash: 2151 });
  expect(await type('/pay Bo 99')).toMatchObject({
    message: 'There is not enough money to pay 99.00 crowns.',
  });
  expect(await type('/pay Bo 1.505')).toMatchObject({
    message: '"1.505" is not an amount. Type just the number, in steps of 0.01 crowns.',
  });
  expect(await ada.view('core.currency')).toEqual({ format: '{amount} crowns', decimals: 2 });
  expect(() => game.service(Economy).pay(ada.characterId, 0.5, 'a test')).toThrow(
    expect.objectContaining({
      code: 'economy.invalid-amount',
      phrase: expect.objectContaining({ key: 'economy.invalid-step' }),
    }),
  );
});

test.each([
  [0, 2],
  [2, 0],
])('decimals may go from %i to %i only until there is money', async (from, to) => {
  const game = await bootGame({ modules: MODULES, settings: inCurrency({ decimals: to }) });
  await game.restart({ settings: inCurrency({ decimals: from }) });
  await game.join('Ada');
  await game.restart({ settings: inCurrency({ decimals: from, format: '{amount} marks' }) });
  await expect(game.restart({ settings: inCurrency({ decimals: to }) })).rejects.toThrow(
    `economy.currency.decimals is ${to}, but this town's money was stored with ${from}.`,
  );
});
