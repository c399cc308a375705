import { DeleteCharacter, Health, Looks } from '@applejack/characters';
import { EventBus, PanelView } from '@applejack/core';
import { AimView } from '@applejack/world';
import { expect, test } from 'vitest';
import {
  CarriedView,
  Draw,
  Drop,
  Equip,
  Equipment,
  EquippingItem,
  Give,
  ItemUnequipped,
  MergeStacks,
  MoveStack,
  SeizeItems,
  Unequip,
  UnequippingItem,
  bagId,
} from '../index.ts';
import { bootTown } from './town.fixture.ts';

async function boot() {
  const town = await bootTown();
  const inHand = () => town.game.service(Equipment).in(town.ada.characterId, 'hand')?.item;
  return { ...town, inHand };
}
type Town = Awaited<ReturnType<typeof boot>>;

test('what is held and worn stays carried, shows, and lasts through a restart', async () => {
  const { game, ada, put, held, inHand } = await boot();
  for (const item of ['pistol', 'cap', 'torch']) await ada.run(Equip, { stackId: put(ada, item) });
  await game.restart();
  await ada.enter();
  expect([inHand(), held(ada)]).toEqual(['torch', ['1 pistol', '1 cap', '1 torch']]);
  const { stacks } = await ada.view(CarriedView);
  expect(stacks.map(({ isEquipped }) => isEquipped)).toEqual([false, true, true]);
  expect(JSON.stringify(await ada.view(PanelView, { name: CarriedView.name }))).toContain(
    'Put away',
  );
  expect(game.service(Looks).of(ada.characterId).hat).toBe('#ff0000');
  await ada.run(Unequip, { slot: 'head' });
  expect(game.service(Looks).of(ada.characterId).hat).toBeUndefined();
  await game.stop();
});

test('only your own equipment, out of its bag, can be equipped', async () => {
  const { game, ada, bo, put } = await boot();
  const ids = [put(bo, 'pistol'), put(ada, 'apple'), put(bagId(put(ada, 'bag')), 'torch')];
  expect(await Promise.all(ids.map((stackId) => ada.attempt(Equip, { stackId })))).toMatchObject([
    { code: 'inventory.not-carried' },
    { code: 'inventory.cannot-equip' },
    { code: 'inventory.take-out-first' },
  ]);
  await game.stop();
});

test('drawing takes what was held last, and drawing again puts it away', async () => {
  const { game, ada, put, inHand } = await boot();
  expect(await ada.attempt(Draw)).toMatchObject({ code: 'inventory.nothing-to-draw' });
  put(ada, 'pistol');
  await ada.run(Equip, { stackId: put(ada, 'torch') });
  await ada.run(Draw);
  expect(inHand()).toBeUndefined();
  expect((await ada.view(AimView)).actions).toMatchObject([{ label: 'Draw Torch' }]);
  await ada.run(Draw);
  expect(inHand()).toBe('torch');
  await game.stop();
});

test.each<[string, (town: Town, stackId: string) => Promise<unknown>]>([
  ['dropped', ({ ada }, stackId) => ada.run(Drop, { stackId })],
  ['given', ({ ada, bo }, stackId) => ada.run(Give, { stackId, to: bo.characterId, count: 1 })],
  ['seized', ({ game }, stackId) => game.admin.run(SeizeItems, { stackId })],
  [
    'bagged',
    ({ ada, put }, stackId) => ada.run(MoveStack, { stackId, to: bagId(put(ada, 'bag')) }),
  ],
  [
    'merged away',
    ({ ada, put, stash }, stackId) =>
      ada.run(MergeStacks, { stackId, into: put(stash(), 'torch') }),
  ],
  [
    'swapped away',
    ({ ada, put, stash, idOf }) =>
      ada.run(MoveStack, { stackId: put(stash(), 'brick'), to: idOf(ada), slot: 0 }),
  ],
  [
    'deleted with its owner',
    ({ ada }) => ada.run(DeleteCharacter, { characterId: ada.characterId }),
  ],
])('an item that is %s is unequipped, and no guard can stop that', async (_, lose) => {
  const town = await boot();
  const { game, ada, put, inHand } = town;
  const stackId = put(ada, 'torch');
  await ada.run(Equip, { stackId });
  game.service(EventBus).subscribe(UnequippingItem, ({ cancel }) => cancel('It is cursed.'));
  expect(await ada.attempt(Draw)).toMatchObject({ message: 'It is cursed.' });
  await lose(town, stackId);
  expect(inHand()).toBeUndefined();
  expect(game.facts(ItemUnequipped)).toMatchObject([{ stackId, slot: 'hand' }]);
  await game.stop();
});

test('the downed hold nothing, get up empty-handed, and keep what they wear', async () => {
  const { game, ada, put, inHand } = await boot();
  const { characterId } = ada;
  const stackId = put(ada, 'pistol');
  await ada.run(Equip, { stackId });
  await ada.run(Equip, { stackId: put(ada, 'cap') });
  game.service(Health).damage(characterId, 100, 'a fall');
  expect(() => game.service(Equipment).equip(characterId, stackId)).toThrow('down');
  expect((await ada.view(AimView)).actions).toEqual([]);
  await game.advance(30_000);
  expect(inHand()).toBeUndefined();
  expect(game.service(Equipment).of(characterId)).toMatchObject([{ item: 'cap' }]);
  await game.stop();
});

test('a guard can keep an item from being drawn', async () => {
  const { game, ada, put, inHand } = await boot();
  put(ada, 'pistol');
  game.service(EventBus).subscribe(EquippingItem, ({ cancel }) => cancel('Not here.'));
  expect([await ada.attempt(Draw), inHand()]).toMatchObject([{ message: 'Not here.' }, undefined]);
  await game.stop();
});
