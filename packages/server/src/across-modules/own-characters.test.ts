import { Characters, Presence } from '@applejack/characters';
import { Toast } from '@applejack/core';
import { Bank, Economy, bankAccount, cashAccount } from '@applejack/economy';
import { Inventory, bagId, carriedId, claimBoxId } from '@applejack/inventory';
import { seededRandom } from '@applejack/mechanics';
import { Properties } from '@applejack/property';
import { bootGame } from '@applejack/testing';
import { expect, onTestFinished, test } from 'vitest';
import { GAME_MODULES, codeOf, townOf } from './town.fixture.ts';

const REFUSED = 'characters.own-character';
const items = { sack: { name: 'Sack', weight: 0, bag: { slots: 4, maxWeight: 9 } } };

/** Ada's player has a second character, Twin. Bo is another player's. */
async function bootTwins(characters = {}) {
  const town = townOf(GAME_MODULES);
  const game = await bootGame({
    ...town,
    content: { ...town.content, 'sacks.yaml': { items } },
    settings: { ...town.settings, characters },
  });
  onTestFinished(() => game.stop());
  const [player, bo] = [await game.join('Ada'), await game.join('Bo')];
  const ada = player.characterId;
  const { characterId: twin } = await player.run('characters.create', { name: 'Twin' });
  const [economy, inventory] = [game.service(Economy), game.service(Inventory)];
  const account = game.as({ kind: 'player', id: player.accountId, accountId: player.accountId });
  return {
    ...{ game, player, ada, twin, bo, economy, inventory },
    as(characterId, command, input) {
      game.service(Presence).select(characterId);
      return codeOf(account, command, input);
    },
    gemsOf: (id) =>
      inventory.countOf(carriedId(id), 'gem') + inventory.countOf(claimBoxId(id), 'gem'),
    moneyOf: (id) => economy.cashOf(id) + economy.balanceOf(bankAccount(id)),
    first: (containerId) => inventory.contents(containerId)[0]?.id,
  };
}

test('a later character starts with less, and its player is told', async () => {
  const { player, moneyOf, ada, twin } = await bootTwins();
  expect([moneyOf(ada), moneyOf(twin)]).toEqual([2000, 500]);
  expect(player.notices(Toast).map(({ text }) => text)).toContain(
    'Twin starts with $500. Only your first character gets $2,000.',
  );
});

test('money goes to a sibling neither directly nor through two shared accounts', async () => {
  const { game, as, ada, twin, bo, moneyOf, economy } = await bootTwins();
  await as(ada, 'economy.deposit', { amount: 100 });
  expect(await as(ada, 'economy.transfer', { to: twin, amount: 100 })).toBe(REFUSED);

  const bank = game.service(Bank);
  const [account, other] = [bank.openShared(twin, 'One'), bank.openShared(twin, 'Two')];
  bank.setRole(account, ada, 'manager');
  await as(ada, 'economy.deposit', { account, amount: 1000 });
  economy.transfer(cashAccount(bo.characterId), account, 70, 'a gift');
  expect(await as(twin, 'economy.withdraw', { account, amount: 71 })).toBe(REFUSED);
  expect(await as(twin, 'economy.withdraw', { account, amount: 70 })).toBe('ok');
  expect(await as(twin, 'economy.move', { from: account, into: other, amount: 600 })).toBe('ok');
  expect(await as(twin, 'economy.withdraw', { account: other, amount: 1 })).toBe(REFUSED);

  expect(await as(twin, 'economy.close-account', { account: other })).toBe('ok');
  expect([moneyOf(ada), moneyOf(twin)]).toEqual([1600, 570]);
  game.service(Characters).delete(ada);
  expect(await as(twin, 'economy.withdraw', { account, amount: 1 })).toBe(REFUSED);
  expect(await as(twin, 'economy.close-account', { account })).toBe('ok');
  expect(moneyOf(twin)).toBe(570);
  expect(game.kernel.snapshot()['characters.stakes'] ?? []).toEqual([]);
});

test("what is dropped, in a bag or not, is anyone's but a sibling's", async () => {
  const { as, ada, twin, bo, inventory, first, gemsOf } = await bootTwins();
  const stackId = first(carriedId(ada));
  inventory.add(carriedId(ada), { item: 'sack', count: 1 }, 'a test');
  const sack = inventory.contents(carriedId(ada)).find(({ item }) => item === 'sack').id;
  await as(ada, 'inventory.move', { stackId, to: bagId(sack), count: 2 });
  await as(ada, 'inventory.drop', { stackId: sack });
  await as(ada, 'inventory.drop', { stackId });
  for (const id of [stackId, sack, first(bagId(sack))])
    expect(await as(twin, 'inventory.pick-up', { stackId: id })).toBe(REFUSED);

  await bo.run('inventory.pick-up', { stackId: sack });
  await bo.run('inventory.drop', { stackId: sack });
  expect(await as(twin, 'inventory.pick-up', { stackId: sack })).toBe('ok');
  expect(gemsOf(twin)).toBe(7);
});

test("selling a home gives a sibling's things back to the sibling", async () => {
  const { game, ada, twin, inventory, first, gemsOf } = await bootTwins();
  const properties = game.service(Properties);
  properties.buy(twin, 'front');
  const { stashId } = properties.require('front');
  for (const [id, count] of [
    [ada, 3],
    [twin, 2],
  ])
    inventory.move({ stackId: first(carriedId(id)), to: stashId, count }, { reason: 'a test' });
  properties.sell('front');
  expect([gemsOf(ada), gemsOf(twin)]).toEqual([5, 5]);
});

test.each([1, 2, 3])(
  'no series of movements by siblings alone makes one richer (seed %i)',
  async (seed) => {
    const { game, ada, twin, economy, inventory, gemsOf, moneyOf } = await bootTwins();
    const random = seededRandom(seed);
    const pick = (list) => list[random.int(0, list.length - 1)];
    const pools = ['One', 'Two'].map((name) => game.service(Bank).openShared(ada, name));
    const accounts = [...pools, cashAccount(ada), bankAccount(twin), cashAccount(twin)];
    const boxes = ['a', 'b'].map((key) =>
      inventory.putContainer({ kind: 'test.box', key, slots: 9 }),
    );
    const roots = [...boxes, carriedId(ada), carriedId(twin)];
    for (const id of [ada, twin])
      inventory.add(carriedId(id), { item: 'sack', count: 1 }, 'a test');
    const stacks = () => roots.flatMap((id) => inventory.allIn(id));
    const bags = stacks()
      .filter(({ item }) => item === 'sack')
      .map(({ id }) => bagId(id));
    const codes = new Set();
    for (let step = 0; step < 600; step++) {
      const { id: stackId, count } = pick(stacks());
      const slot = pick([undefined, 0, 1]);
      const move = { stackId, to: pick([...roots, ...bags]), count: random.int(1, count), slot };
      try {
        if (step % 2) inventory.move(move, { reason: 'a test' });
        else economy.transfer(pick(accounts), pick(accounts), random.int(1, 400), 'a test');
        codes.add('ok');
      } catch (error) {
        codes.add(error.code);
      }
      expect(Math.max(gemsOf(ada), gemsOf(twin))).toBeLessThanOrEqual(5);
      expect(moneyOf(ada) <= 2000 && moneyOf(twin) <= 500).toBe(true);
    }
    expect([...codes]).toEqual(expect.arrayContaining(['ok', REFUSED]));
  },
);

test('an owner can allow it', async () => {
  const { ada, twin, economy } = await bootTwins({ canShare: true });
  economy.transfer(cashAccount(ada), cashAccount(twin), 100, 'a gift');
  expect(economy.cashOf(twin)).toBe(600);
});
