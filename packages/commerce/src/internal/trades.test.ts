import { Health } from '@applejack/characters';
import { Economy } from '@applejack/economy';
import { bagId, carriedId } from '@applejack/inventory';
import type { Player } from '@applejack/testing';
import { describe, expect, test } from 'vitest';
import {
  ConfirmTrade,
  DeclineTrade,
  MakeOffer,
  RequestTrade,
  TradeCompleted,
  TradeView,
} from '../index.ts';
import { bootTown, outcomeOf } from './town.fixture.ts';

const tradeOf = async (player: Player) => (await player.view(TradeView)).trade;

async function confirm(player: Player) {
  const revision = (await tradeOf(player))?.revision ?? 'none';
  return outcomeOf(player.attempt(ConfirmTrade, { revision }));
}

async function bootTrade(settings = {}) {
  const town = await bootTown({ settings });
  await town.ada.run(RequestTrade, { to: town.bo.characterId });
  await town.bo.run(RequestTrade, { to: town.ada.characterId });
  return town;
}

test('a trade opens only once both have asked, and a request lapses or is declined', async () => {
  const { game, ada, bo } = await bootTown();
  const ask = async (from: Player, to: Player) =>
    (await from.run(RequestTrade, { to: to.characterId })).isOpen;
  expect(await ask(ada, bo)).toBe(false);
  expect(await bo.view(TradeView)).toMatchObject({ trade: null, askedBy: [{ name: 'Ada' }] });
  await game.advance(60_000);
  expect(await ask(bo, ada)).toBe(false);
  await ada.run(DeclineTrade, { characterId: bo.characterId });
  expect([await ask(ada, bo), await ask(bo, ada)]).toEqual([false, true]);
  const cy = await game.join('Cy');
  expect(await outcomeOf(cy.attempt(RequestTrade, { to: ada.characterId }))).toBe(
    'commerce.partner-busy',
  );
  await game.stop();
});

test('when both confirm, money and stacks are swapped in one commit', async () => {
  const { game, ada, bo, give, cash, counts } = await bootTrade();
  await ada.run(MakeOffer, { stacks: [{ stackId: give(ada, 'apple', 5), count: 3 }] });
  await bo.run(MakeOffer, { money: 40, stacks: [{ stackId: give(bo, 'coin', 2) }] });
  await confirm(ada);
  await confirm(ada);
  expect(cash()).toEqual([2000, 2000]);
  const before = game.journal.length;
  await confirm(bo);
  expect(game.journal).toHaveLength(before + 1);
  expect([cash(), counts('apple'), counts('coin')]).toEqual([
    [2040, 1960],
    [2, 3],
    [2, 0],
  ]);
  expect(await confirm(bo)).toBe('commerce.no-trade');
  expect(JSON.stringify(game.kernel.snapshot())).not.toContain('commerce.escrow');
  await game.stop();
});

test('two full inventories can swap, but what does not fit stops the whole trade', async () => {
  const { game, ada, bo, give, cash, counts } = await bootTrade({ inventory: { slots: 1 } });
  await ada.run(MakeOffer, { money: 5, stacks: [{ stackId: give(ada, 'anvil') }] });
  const coins = give(bo, 'coin', 2);
  await bo.run(MakeOffer, { stacks: [{ stackId: coins, count: 1 }] });
  await confirm(ada);
  expect(await confirm(bo)).toMatch(/^inventory\./);
  expect([cash(), counts('anvil'), counts('coin')]).toEqual([
    [2000, 2000],
    [1, 0],
    [0, 2],
  ]);
  await bo.run(MakeOffer, { stacks: [{ stackId: coins }] });
  await confirm(ada);
  await confirm(bo);
  expect([cash(), counts('anvil'), counts('coin')]).toEqual([
    [1995, 2005],
    [0, 1],
    [2, 0],
  ]);
  await game.stop();
});

describe('with apples on offer, and a bag that holds a bag of coins', () => {
  async function bootOffer() {
    const town = await bootTrade();
    const { ada, bo, give, inventory } = town;
    const [apples, bag, inner, coins] = [
      give(ada, 'apple', 5),
      give(ada, 'bag'),
      give(ada, 'bag'),
      give(ada, 'coin', 9),
    ];
    inventory().move({ stackId: inner, to: bagId(bag) }, { reason: 'test' });
    inventory().move({ stackId: coins, to: bagId(inner) }, { reason: 'test' });
    await ada.run(MakeOffer, { stacks: [{ stackId: apples }, { stackId: bag }] });
    await confirm(bo);
    return { ...town, apples, bag, inner, coins, carried: carriedId(ada.characterId) };
  }
  type Town = Awaited<ReturnType<typeof bootOffer>>;

  const changes: Record<string, (town: Town) => unknown> = {
    'a new offer': ({ ada }) => ada.run(MakeOffer, { money: 1 }),
    'a drop': ({ ada, apples }) => ada.run('inventory.drop', { stackId: apples }),
    'a split': ({ ada, apples }) => ada.run('inventory.split', { stackId: apples, count: 1 }),
    'a sale': ({ ada, apples }) => ada.run('commerce.sell', { shop: 'grocer', stackId: apples }),
    'a move into the bag': ({ ada, apples, bag }) =>
      ada.run('inventory.move', { stackId: apples, to: bagId(bag) }),
    'a move out of the inner bag': ({ ada, coins, carried }) =>
      ada.run('inventory.move', { stackId: coins, to: carried }),
    'an edit in the inner bag': ({ inventory, coins }) => {
      inventory().setMetadata(coins, { isFake: true }, 'test');
    },
    'an emptied bag': ({ inventory, bag }) => {
      inventory().clear(bagId(bag), 'test');
    },
    'a confiscation': ({ inventory, carried }) => {
      inventory().clear(carried, 'test');
    },
    spoiling: ({ game }) => game.advance(30 * 60_000),
  };

  test.each(Object.entries(changes))(
    '%s clears the confirmation, and one sent late is refused',
    async (_, change) => {
      const town = await bootOffer();
      const { game, ada, bo } = town;
      const revision = String((await tradeOf(bo))?.revision);
      await change(town);
      expect((await tradeOf(bo))?.mine.isConfirmed).toBe(false);
      expect(await outcomeOf(bo.attempt(ConfirmTrade, { revision }))).toBe(
        'commerce.offer-changed',
      );
      await confirm(ada);
      expect(game.facts(TradeCompleted)).toEqual([]);
      expect(await confirm(bo)).toBe('done');
      await game.stop();
    },
  );

  test('the other side sees into the bag, and what is not on offer changes nothing', async () => {
    const { game, ada, bo, give, counts } = await bootOffer();
    expect((await tradeOf(bo))?.theirs.stacks[1]?.contents).toMatchObject([
      { item: 'bag' },
      { name: 'Coin', count: 9 },
    ]);
    give(ada, 'coin');
    await confirm(ada);
    expect(counts('coin')).toEqual([1, 9]);
    await game.stop();
  });

  test('only what one has can be offered, and only once', async () => {
    const { game, ada, bo, apples, coins } = await bootOffer();
    expect([
      await outcomeOf(bo.attempt(MakeOffer, { stacks: [{ stackId: apples }] })),
      await outcomeOf(ada.attempt(MakeOffer, { stacks: [{ stackId: apples, count: 6 }] })),
      await outcomeOf(
        ada.attempt(MakeOffer, { stacks: [{ stackId: apples }, { stackId: apples }] }),
      ),
      await outcomeOf(ada.attempt(MakeOffer, { stacks: [{ stackId: coins }] })),
      await outcomeOf(ada.attempt(MakeOffer, { money: 2001 })),
    ]).toEqual(
      ['not-carried', 'not-carried', 'offered-twice', 'in-a-bag', 'not-enough-cash'].map(
        (code) => `commerce.${code}`,
      ),
    );
    await game.stop();
  });

  const endings: Record<string, (town: Town) => unknown> = {
    cancels: ({ bo }) => bo.run('commerce.cancel'),
    leaves: ({ bo }) => bo.run('characters.leave'),
    'is downed': ({ game, bo }) => {
      game.service(Health).damage(bo.characterId, 100, 'fall');
    },
    'is lost in a crash': async ({ game, ada }) => {
      await game.crash();
      await ada.enter();
    },
  };

  test.each(Object.entries(endings))('the trade is off if one side %s', async (_, end) => {
    const town = await bootOffer();
    await end(town);
    expect(await confirm(town.ada)).toBe('commerce.no-trade');
    expect(town.counts('apple')).toEqual([5, 0]);
    await town.game.stop();
  });
});

test('there is no swap out of reach, or once the money is spent', async () => {
  const { game, ada, bo, give, counts, sendAway } = await bootTrade();
  await ada.run(MakeOffer, { stacks: [{ stackId: give(ada, 'apple') }] });
  await bo.run(MakeOffer, { money: 2000 });
  await confirm(bo);
  game.service(Economy).charge(bo.characterId, 1, 'test');
  expect(await confirm(ada)).toBe('economy.insufficient-funds');
  await sendAway(bo);
  expect(await confirm(ada)).toBe('world.out-of-reach');
  expect(counts('apple')).toEqual([1, 0]);
  await game.stop();
});

test('a deleted character leaves no trade and no request behind', async () => {
  const { game, ada, bo } = await bootTown();
  const cy = await game.join('Cy');
  for (const [from, to] of [
    [cy, ada],
    [bo, ada],
    [ada, bo],
  ] as const) {
    await from.run(RequestTrade, { to: to.characterId });
  }
  await ada.run('characters.delete', { characterId: ada.characterId });
  expect(JSON.stringify(game.kernel.snapshot())).not.toContain(ada.characterId);
  await game.stop();
});
