import { MemoryStorage } from '@applejack/core/host';
import { bootGame } from '@applejack/testing';
import { expect, test } from 'vitest';
import {
  Claim,
  Drop,
  GroundView,
  Inventory,
  InventoryModule,
  PickUp,
  claimBoxId,
} from '../index.ts';
import { ITEMS, bootTown, codeOf, townWith } from './town.fixture.ts';

test('an account starts only so many piles, and may still add to one', async () => {
  const { game, ada, bo, put, standAt } = await bootTown({ maxPilesPerAccount: 2 });
  const dropAt = async (player, x) => {
    standAt(player, x);
    const outcome = await player.attempt(Drop, { stackId: put(player, 'apple'), count: 1 });
    return outcome.ok ? 'ok' : outcome.code;
  };
  const drops = [
    [ada, 5],
    [ada, 10],
    [ada, 15],
    [ada, 5],
    [bo, 20],
  ];
  const codes = [];
  for (const [player, x] of drops) codes.push(await dropAt(player, x));
  expect(codes).toEqual(['ok', 'ok', 'inventory.too-many-piles', 'ok', 'ok']);

  standAt(bo, 10);
  await bo.run(PickUp, { stackId: (await bo.view(GroundView)).stacks[0].id });
  expect(await dropAt(ada, 15)).toBe('ok');
  await game.stop();
});

test('a claim box takes 1,000 new stacks, and 2,000 with what is given back', async () => {
  const { game, ada, inventory, put, stash } = await bootTown({ slots: 1 });
  const { characterId } = ada;
  const deliver = (count) =>
    codeOf(() => inventory().deliver(characterId, { item: 'gum', count }, 'test'));
  const giveBack = (stackId) =>
    codeOf(() => inventory().deliverStack(characterId, stackId, 'test'));
  put(ada, 'brick');
  expect([deliver(1000), deliver(1)]).toEqual(['ok', 'inventory.claim-box-full']);
  put(claimBoxId(characterId), 'gum', 999);
  expect(giveBack(put(stash(), 'pistol'))).toBe('ok');
  const kept = put(stash(), 'gum');
  expect(giveBack(kept)).toBe('inventory.claim-box-full');
  expect(inventory().stack(kept).containerId).toBe(stash());
  await game.stop();
});

test('a claim box that was stored above its bound opens whole, and can be emptied', async () => {
  const storage = new MemoryStorage();
  const content = townWith({ gum: { ...ITEMS.gum, effects: [] } });
  const game = await bootGame({ modules: [InventoryModule], content, storage });
  const ada = await game.join('Ada');
  const containerId = claimBoxId(ada.characterId);
  const stack = {
    containerId,
    item: 'gum',
    count: 1,
    metadata: {},
    spoilsAtMs: null,
    isSpoiled: false,
  };
  const load = storage.load.bind(storage);
  storage.load = (receive) => {
    receive(
      'inventory.stacks',
      Array.from({ length: 2100 }, (_, slot) => ({ ...stack, id: `s${slot}`, slot })),
    );
    return load(receive);
  };
  await game.restart();
  // The planted rows are in no commit, so only the state can be audited.
  game.journal.shift();
  await ada.enter();
  await ada.run(Claim, { stackId: 's0' });
  expect(game.service(Inventory).contents(containerId)).toHaveLength(2099);
  await game.stop();
});
