import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ItemKind } from '@applejack/items';
import { ItemsMoved, bagId, claimBoxId, type Inventory, type Stack } from '../index.ts';
import { ITEMS, bootTown, codeOf } from './town.fixture.ts';

const DEFINITIONS = new Map(
  Object.entries(ITEMS).map(([id, item]) => [id, ItemKind.schema.parse(item)]),
);
const KINDS = [
  'add',
  'deliver',
  'move',
  'slot',
  'split',
  'merge',
  'give',
  'drop',
  'use',
  'remove',
  'wait',
] as const;

const anyStep = fc.record({
  kind: fc.constantFrom(...KINDS, 'add', 'move', 'slot'),
  item: fc.constantFrom(...DEFINITIONS.keys(), 'bag', 'apple'),
  count: fc.option(fc.integer({ min: 1, max: 4 }), { nil: undefined, freq: 2 }),
  first: fc.nat(1000),
  second: fc.nat(1000),
  slot: fc.nat(3),
});

function pick<T>(choices: readonly T[], index: number): T | undefined {
  return choices[index % choices.length];
}

function totals(changes: readonly (readonly [string, number])[]) {
  const sums = new Map([...DEFINITIONS.keys()].map((item) => [item, 0]));
  for (const [item, count] of changes) sums.set(item, (sums.get(item) ?? 0) + count);
  return sums;
}

/** Checks a container and its bags, and gives their weight as counted here. */
function audit(inventory: Inventory, containerId: string): number {
  const { slots, maxWeight } = inventory.container(containerId) ?? { slots: 0, maxWeight: 0 };
  const held = inventory.contents(containerId);
  let weight = 0;
  for (const { id, item, count, slot } of held) {
    expect(count).toBeLessThanOrEqual(DEFINITIONS.get(item)?.stackLimit ?? 0);
    expect(slot).toBeLessThan(slots ?? Infinity);
    weight += count * (DEFINITIONS.get(item)?.weight ?? NaN) + audit(inventory, bagId(id));
  }
  expect(new Set(held.map(({ slot }) => slot)).size).toBe(held.length);
  expect(inventory.weightOf(containerId)).toBeCloseTo(weight);
  expect(inventory.weightOf(containerId)).toBeLessThanOrEqual(maxWeight ?? Infinity);
  return weight;
}

test('whatever is done, items are conserved, limits hold, and weight equals a recount', async () => {
  const succeeded = new Set<string>();
  const refused = new Set<string>();

  await fc.assert(
    fc.asyncProperty(fc.array(anyStep, { minLength: 80, maxLength: 80 }), async (steps) => {
      const {
        game,
        ada,
        bo,
        idOf,
        stash,
        inventory: service,
      } = await bootTown({ slots: 4, maxWeight: 8 });
      const inventory = service();
      const roots = new Set([idOf(ada), idOf(bo), stash(4, 10), claimBoxId(ada.characterId)]);
      const everything = (): Stack[] => [...roots].flatMap((id) => inventory.allIn(id));

      for (const { kind, item, count, first, second, slot } of steps) {
        const before = everything();
        const stackId = pick(before, first)?.id ?? 'none';
        const bags = before.filter((stack) => stack.item === 'bag').map(({ id }) => bagId(id));
        const to = pick([...roots, ...bags], second) ?? '';
        const goods = { item, count: count ?? 1 };
        const cause = { reason: 'test' };
        const actions = {
          add: () => inventory.add(to, goods, 'test'),
          deliver: () => inventory.deliver(ada.characterId, goods, 'test'),
          move: () => inventory.move({ stackId, to, count }, cause),
          slot: () => inventory.move({ stackId, to, count, slot }, cause),
          split: () => inventory.split(stackId, goods.count, cause),
          merge: () => inventory.merge(stackId, pick(before, second)?.id ?? 'none', cause),
          give: () => inventory.give(ada.characterId, bo.characterId, stackId, count),
          drop: () => inventory.drop(ada.characterId, stackId, count),
          use: () => inventory.use(ada.characterId, stackId),
          remove: () => inventory.remove(stackId, goods.count, 'test'),
          wait: () => undefined,
        };

        const code = codeOf(actions[kind]);
        if (code === 'ok') succeeded.add(kind);
        else refused.add(code);
        if (code !== 'ok') expect(everything()).toEqual(before);
        await game.advance(kind === 'wait' ? 240_000 : 0);

        const facts = game.facts(ItemsMoved);
        for (const fact of facts) if (fact.to?.startsWith('ground:')) roots.add(fact.to);
        const recorded = facts.map(
          (fact) => [fact.item, (fact.from ? 0 : fact.count) - (fact.to ? 0 : fact.count)] as const,
        );
        expect(totals(everything().map((stack) => [stack.item, stack.count]))).toEqual(
          totals(recorded),
        );
        for (const id of roots) audit(inventory, id);
        for (const each of [ada, bo])
          expect(inventory.countOf(idOf(each), 'pistol')).toBeLessThan(2);
      }

      const held = everything();
      await game.crash();
      expect([...roots].flatMap((id) => service().allIn(id))).toEqual(held);
      await game.stop();
    }),
    { seed: 7, numRuns: 15 },
  );

  // The steps must really have reached every action and every limit.
  expect(succeeded).toEqual(new Set(KINDS));
  for (const code of ['no-room', 'too-heavy', 'carry-limit', 'bag-in-itself']) {
    expect(refused).toContain(`inventory.${code}`);
  }
}, 60_000);
