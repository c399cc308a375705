import { PanelView } from '@applejack/core';
import { Economy, Pay, bankAccount, cashAccount } from '@applejack/economy';
import { CarriedView, UseItem } from '@applejack/inventory';
import { bootGame } from '@applejack/testing';
import { expect, test } from 'vitest';
import RicherEconomy, { BuyCard, SCRATCH_CARD } from './index.ts';

const town = {
  'world.maps': { town: { walls: ['....'], spawns: [{ x: 0.5, y: 0.5 }], places: [] } },
  jobs: { citizen: { name: 'Citizen', salary: 205 } },
};

async function bootTown(moreContent = {}) {
  const game = await bootGame({
    plugins: [{ plugin: RicherEconomy, folder: new URL('..', import.meta.url) }],
    content: { 'town.yaml': { ...town, ...moreContent } },
  });
  const ada = await game.join('Ada');
  const economy = game.service(Economy);
  return { game, ada, economy, cash: () => economy.cashOf(ada.characterId) };
}

test('salaries are taxed for as long as the plugin runs', async () => {
  const { game, cash } = await bootTown();
  await game.advance(300_000);
  expect(cash()).toBe(2000 + 185);
  await game.removePlugin('richer-economy');
  await game.advance(300_000);
  expect(cash()).toBe(2000 + 185 + 205);
  await game.stop();
});

test('the job board shows pay after tax for every job, held or not', async () => {
  const { game, ada } = await bootTown({
    jobs: { ...town.jobs, chef: { name: 'Chef', salary: 300 } },
  });
  const { text } = await ada.panel('jobs.board');
  expect(text.match(/\$\d+ a payday/g)).toEqual(['$270 a payday', '$185 a payday']);
  await game.stop();
});

test('the tax office says when a card is more than the player has', async () => {
  const { game, ada, economy } = await bootTown();
  economy.charge(ada.characterId, 1995, 'test');
  const [card] = (await ada.panel('richer-economy.tax-office')).actions();
  expect(card.unavailable).toBe('There is not enough money to pay $10.');
  await game.stop();
});

test('an oversized payment is vetoed, but only between characters', async () => {
  const { game, ada, economy, cash } = await bootTown();
  const { characterId } = ada;
  const { characterId: to } = await game.join('Bo');
  economy.pay(characterId, 500_000, 'inheritance');
  economy.transfer(cashAccount(characterId), bankAccount(characterId), 200_000, 'savings');

  await expect(ada.run(Pay, { to, amount: 100_001 })).rejects.toThrow('$100,000 at most');
  await expect(ada.run('economy.transfer', { to, amount: 100_001 })).rejects.toThrow('at most');
  await ada.run(Pay, { to, amount: 100_000 });
  expect(cash()).toBe(202_000);
  await game.stop();
});

test('the panel shows take-home pay, and sells the card', async () => {
  const { game, ada, cash } = await bootTown();
  expect((await ada.view(PanelView, { name: 'richer-economy.tax-office' })).blocks).toMatchObject([
    { text: 'After 10% income tax, you take home $185 a payday.' },
    { type: 'text' },
    { command: BuyCard.name },
  ]);
  await ada.run(BuyCard);
  expect((await ada.view(CarriedView)).stacks).toMatchObject([
    { name: 'Scratch card', isUsable: true },
  ]);
  expect(cash()).toBe(1990);
  await game.stop();
});

test.each([
  [1, 2490],
  [1_000_000, 1990],
])('with odds of one in %i set by the town, scratching a card leaves $%i', async (oneIn, left) => {
  const effects = [{ effect: 'richer-economy.prize', oneIn, amount: 500 }];
  const { game, ada, cash } = await bootTown({
    items: { [SCRATCH_CARD]: { name: 'Card', weight: 0, effects } },
  });
  await ada.run(BuyCard);
  for (const { id } of (await ada.view(CarriedView)).stacks)
    await ada.run(UseItem, { stackId: id });
  expect([cash(), (await ada.view(CarriedView)).stacks]).toEqual([left, []]);
  await game.stop();
});
