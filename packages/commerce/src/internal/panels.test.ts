import { PanelOpened, PanelsView, Plugin, Registries, Toast } from '@applejack/core';
import { Economy, EconomyModule, PricePolicy, cashAccount } from '@applejack/economy';
import { StackDetails, bagId, carriedId } from '@applejack/inventory';
import { describe, expect, test } from 'vitest';
import { RequestTrade, TradeView } from '../index.ts';
import { bootTown } from './town.fixture.ts';

const toasts = (player) => player.notices(Toast).map(({ text }) => text);
const shop = (player, input = {}) => player.panel('commerce.shop', { shop: 'grocer', ...input });
const trade = (player) => player.panel(TradeView.name);
const prompts = (player) => player.panel('commerce.requests');

class Markup extends Plugin {
  manifest = {
    id: 'markup',
    displayName: 'Markup',
    version: '1.0.0',
    author: 'Tests',
    dependsOn: [],
    requiresFrameworkVersion: '^1.0.0',
  };
  dependsOn = [EconomyModule];
  registerServices(registry) {
    registry.decorate(PricePolicy, (inner) => ({
      priceOf: (request) => inner.priceOf(request) * 2,
      payoutOf: (request) => inner.payoutOf(request) - 1,
    }));
  }
}

describe('a shop', () => {
  test('charges and pays the prices that it shows, and no others', async () => {
    const { game, ada, cash, counts, give } = await bootTown();
    give(ada, 'apple', 2);
    const before = await shop(ada, { count: 3 });
    await game.loadPlugin(Markup);
    await expect(before.press('Buy for $15')).rejects.toThrow('has changed to $30');
    await expect(before.press('Sell for $4')).rejects.toThrow('has changed to $2');
    expect([cash()[0], counts('apple')[0]]).toEqual([2000, 2]);

    const after = await shop(ada, { count: 3 });
    expect(after.action('Buy for $30').version).not.toBe(before.action('Buy for $15').version);
    await after.press('Sell for $2');
    await after.press('Buy for $30');
    expect([cash()[0], counts('apple')[0]]).toEqual([1972, 3]);
    await game.stop();
  });

  test.each([
    [-4, 1],
    [2.7, 2],
    [1e9, 1000],
  ])('shows and uses a count of %d as %d', async (count, shown) => {
    const { game, ada } = await bootTown();
    const panel = await shop(ada, { count });
    expect([panel.blocks[0].columns[0][0].initial, panel.actions('bag')[0].input.count]).toEqual([
      shown,
      shown,
    ]);
    await game.stop();
  });

  test('says why it cannot sell, in the words of the refusal', async () => {
    const { game, ada, bo, sendAway } = await bootTown();
    async function expectBlocked(input, item, reason) {
      const panel = await shop(ada, input);
      const [{ label, unavailable }] = panel.actions(item);
      expect(unavailable).toBe(reason);
      await expect(panel.press(label, { rowId: item })).rejects.toThrow(reason);
    }
    await expectBlocked({ count: 11 }, 'apple', 'There are only 10 left.');
    await (await shop(bo, { count: 10 })).press('Buy for $50');
    await expectBlocked({}, 'apple', 'That is sold out.');
    await expectBlocked({ count: 101 }, 'bag', 'There is not enough money to pay $2,020.');
    await expectBlocked(
      { shop: 'wholesaler' },
      'apple',
      'This shop serves only those on duty as Chef.',
    );
    game.service(Economy).setFrozen(cashAccount(ada.characterId), true);
    await expectBlocked({}, 'bag', 'Staff have frozen that money.');
    await sendAway(ada);
    expect((await shop(ada)).actions()).toMatchObject([
      { label: 'Go there', input: { place: 'market' } },
    ]);
    await game.stop();
  });

  test('asks before a bulk purchase takes most of the cash, and before a one-off is sold', async () => {
    const { game, ada, give } = await bootTown();
    give(ada, 'apple', 2);
    give(ada, 'bag');
    const asked = async (count) =>
      (await shop(ada, { count }))
        .actions()
        .flatMap(({ ask, unavailable }) => (ask && !unavailable ? [ask] : []));
    expect(await asked(1)).toEqual(['Sell Bag for $10?']);
    expect(await asked(60)).toEqual([
      'Buy Bag × 60 for $1,200? That is most of your cash.',
      'Sell Bag for $10?',
    ]);
    await game.stop();
  });
});

describe('a trade', () => {
  test('is played from request to swap by its panels alone', async () => {
    const { game, ada, bo, cash, counts, give } = await bootTown();
    const [apples, coins] = [give(ada, 'apple', 5), give(ada, 'coin', 3)];
    await ada.run(RequestTrade, { to: bo.characterId });
    expect((await prompts(ada)).text).toContain('Waiting for Bo…');
    await (await prompts(bo)).press('Accept');
    for (const player of [ada, bo])
      expect(player.notices(PanelOpened)).toMatchObject([{ name: TradeView.name }]);
    expect((await prompts(ada)).action('Open').panel).toBe(TradeView.name);

    const press = async (player, label, options = {}) =>
      (await trade(player)).press(label, options);
    await press(ada, 'Offer one', { rowId: apples });
    await press(ada, 'Offer cash', { values: { money: 7 } });
    await press(ada, 'Offer all', { rowId: coins });
    await press(ada, 'Offer one', { rowId: apples });
    await press(bo, 'Offer cash', { values: { money: 20 } });
    const seen = await trade(bo);
    expect(seen.text).toMatch(/Ada offers[^]*\$7[^]*Apple × 2[^]*Coin × 3/);
    expect(seen.actions(apples)).toEqual([]);

    await press(ada, 'Take back', { rowId: coins });
    expect((await trade(bo)).action('Confirm').version).not.toBe(seen.action('Confirm').version);
    await expect(seen.press('Confirm')).rejects.toThrow('have changed');
    await press(bo, 'Confirm');
    expect((await trade(bo)).action('Confirm').unavailable).toBe('Waiting for Ada…');
    await press(ada, 'Confirm');
    expect([cash(), counts('apple'), counts('coin')]).toEqual([
      [2013, 1987],
      [3, 2],
      [3, 0],
    ]);
    await expect(trade(ada)).rejects.toMatchObject({ code: 'core.unknown-panel' });
    expect((await ada.view(PanelsView)).panels.filter(({ area }) => area === 'prompts')).toEqual(
      [],
    );
    await game.stop();
  });

  test('words what sets goods apart, in a bag too, and can be called off from afar', async () => {
    const { game, ada, bo, give, inventory, sendAway } = await bootTown();
    game
      .service(Registries)
      .open(StackDetails)
      .add(({ metadata }) => (metadata.mintId ? 'from Bath' : undefined));
    const bag = give(ada, 'bag');
    inventory().add(bagId(bag), { item: 'coin', count: 2, metadata: { mintId: 'x-17' } }, 'test');
    await ada.run(RequestTrade, { to: bo.characterId });
    await bo.run(RequestTrade, { to: ada.characterId });
    await (await trade(ada)).press('Offer');
    const seen = await trade(bo);
    expect(seen.text).toContain('Coin: from Bath × 2');
    expect(JSON.stringify(seen)).not.toMatch(/mintId|x-17/);

    await sendAway(ada);
    expect((await trade(bo)).action('Confirm').unavailable).toBe('Ada is too far away.');
    await seen.press('Cancel the trade');
    expect((await ada.view(TradeView)).trade).toBeNull();
    expect(inventory().stack(bag).containerId).toBe(carriedId(ada.characterId));
    await game.stop();
  });

  test('tells of a request that is declined, lapses or loses its addressee', async () => {
    const { game, ada, bo } = await bootTown();
    const ask = () => ada.run(RequestTrade, { to: bo.characterId });
    await ask();
    await (await prompts(ada)).press('Cancel');
    await ask();
    await (await prompts(bo)).press('Decline');
    await ask();
    await game.advance(180_000);
    expect(toasts(bo).filter((text) => text.includes('lapsed'))).toEqual([
      'The request to trade from Ada has lapsed.',
    ]);
    await ask();
    await bo.run('characters.leave');
    expect(toasts(ada)).toEqual([
      'Bo does not want to trade.',
      'Bo did not answer your request to trade.',
      'The one you asked can no longer trade.',
    ]);
    await game.stop();
  });
});
