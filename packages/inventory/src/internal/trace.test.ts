import { ConsoleModule, ItemTraceQuery, Traces } from '@applejack/console';
import {
  JournalQuery,
  PrivateFacts,
  ReadJournal,
  Registries,
  Store,
  privateFact,
} from '@applejack/core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ItemsMoved } from '../index.ts';
import { bootTown, codeOf } from './town.fixture.ts';

async function boot() {
  const town = await bootTown({}, [new ConsoleModule()]);
  const { game, idOf } = town;
  const inventory = town.inventory();
  /** Facts up to this commit are read as version 1.0 stored them. */
  let lastOldSequence = 0;

  async function searchJournal(search: object) {
    const page = await game.admin.query(JournalQuery, search);
    const entries = page.entries.map((entry) => {
      if (entry.sequence > lastOldSequence) return entry;
      const text = JSON.stringify(entry, (key, value) => (key === 'into' ? undefined : value));
      return JSON.parse(text);
    });
    return { ...page, entries };
  }
  async function trace(stackId: string) {
    const entry = game.service(Registries).open(Traces).get('item');
    if (entry?.kind !== 'item') throw new Error('There is no item trace.');
    return ItemTraceQuery.output.parse(
      await entry.follow({ stackId }, { locale: 'en', searchJournal }),
    );
  }
  return {
    ...town,
    inventory,
    trace,
    first: (holder: Parameters<typeof idOf>[0]) => inventory.contents(idOf(holder))[0]?.id ?? '',
    make: (holder: Parameters<typeof idOf>[0], count: number, reason: string) =>
      inventory.add(idOf(holder), { item: 'apple', count }, reason),
    async upgrade() {
      await game.advance(0);
      lastOldSequence = game.journal.at(-1)?.sequence ?? 0;
    },
    async story(stackId: string) {
      const { steps, isComplete } = await trace(stackId);
      return [
        ...steps.map(({ kind, share, count, reason }) => `${kind} ${share}/${count} ${reason}`),
        isComplete,
      ];
    },
  };
}

test('an item is followed through a gift, a split and a merge, to both of its origins', async () => {
  const { ada, bo, stash, inventory, first, make, story } = await boot();
  make(ada, 6, 'orchard');
  make(bo, 2, 'shop');
  make(stash(), 9, 'unrelated');
  const half = inventory.split(first(ada), 3, { reason: 'halve' });
  inventory.give(ada.characterId, bo.characterId, half);
  make(ada, 1, 'too late to matter');
  expect(await story(first(bo))).toEqual([
    'merged 3/3 inventory.give',
    'split 3/3 halve',
    'made 2/2 shop',
    'made 3/6 orchard',
    true,
  ]);
  expect(await story(first(ada))).toEqual([
    'made 1/1 too late to matter',
    'left 0/3 halve',
    'made 3/6 orchard',
    true,
  ]);
});

test('a stack that moved whole keeps its past, also once it is gone', async () => {
  const { ada, bo, idOf, inventory, first, make, story } = await boot();
  make(ada, 4, 'orchard');
  const stackId = first(ada);
  inventory.move({ stackId, to: idOf(ada), slot: 3 }, { reason: 'tidy' });
  inventory.give(ada.characterId, bo.characterId, stackId);
  inventory.remove(stackId, 4, 'eaten');
  expect(await story(stackId)).toEqual([
    'destroyed 0/4 eaten',
    'moved 0/4 inventory.give',
    'made 0/4 orchard',
    true,
  ]);
});

test('a stack that is split and merged back is followed once', async () => {
  const { ada, inventory, first, make, story } = await boot();
  make(ada, 6, 'orchard');
  const stackId = first(ada);
  inventory.merge(inventory.split(stackId, 2, { reason: 'halve' }), stackId, { reason: 'join' });
  expect(await story(stackId)).toEqual([
    'merged 2/2 join',
    'split 2/2 halve',
    'made 6/6 orchard',
    true,
  ]);
});

test('what is made and handed on in one commit is followed', async () => {
  const { game, ada, bo, inventory, first, make, story } = await boot();
  make(bo, 1, 'shop');
  game.service(Store).transact('both', () => {
    make(ada, 2, 'orchard');
    inventory.give(ada.characterId, bo.characterId, first(ada));
  });
  expect(await story(first(bo))).toEqual([
    'merged 2/2 inventory.give',
    'made 2/2 orchard',
    'made 1/1 shop',
    true,
  ]);
});

test('a stack that the journal does not know has no story', async () => {
  expect(await (await boot()).story('nothing')).toEqual([false]);
});

test('a trace stops at facts that do not say where their items went, and says so', async () => {
  const { ada, bo, inventory, first, make, story, upgrade } = await boot();
  make(ada, 6, 'orchard');
  await upgrade();
  make(bo, 1, 'shop');
  inventory.give(ada.characterId, bo.characterId, first(ada), 2);
  expect(await story(first(bo))).toEqual(['merged 2/2 inventory.give', 'made 1/1 shop', false]);
});

test('a trace stops at the gap that a private fact leaves', async () => {
  const { game, ada, first, make, story } = await boot();
  const secret = privateFact(ItemsMoved, ReadJournal, ({ reason }) => reason === 'secret');
  game.service(Registries).open(PrivateFacts).add(secret);
  for (const reason of ['orchard', 'secret', 'shop']) make(ada, 2, reason);
  expect(await story(first(ada))).toEqual(['made 2/2 shop', false]);
});

const action = fc.record({
  kind: fc.constantFrom('make', 'make', 'move', 'move', 'slot', 'split', 'merge', 'remove'),
  stack: fc.nat(20),
  other: fc.nat(20),
  count: fc.integer({ min: 1, max: 13 }),
});
const commits = fc.array(fc.array(action, { minLength: 1, maxLength: 4 }), {
  minLength: 8,
  maxLength: 20,
});

test('every item is explained once, as a model that only watches counts explains it', async () => {
  let [mixedCount, incompleteCount] = [0, 0];
  await fc.assert(
    fc.asyncProperty(commits, fc.integer({ min: -12, max: 6 }), async (plan, lastOldCommit) => {
      const { game, ada, bo, idOf, stash, inventory, make, trace, upgrade } = await boot();
      const homes = [idOf(ada), idOf(bo), stash()];
      const stacks = () => homes.flatMap((id) => inventory.contents(id));
      /** An item is the reasons of its making and of each change of stack. */
      const piles = new Map<string, string[][]>();
      let actionCount = 0;

      function act({ kind, stack, other, count: wanted }: (typeof plan)[0][0]) {
        const reason = `action ${actionCount++}`;
        const all = stacks();
        const { id: stackId = '', count: held = 1 } = all[stack % all.length] ?? {};
        const [to = '', count] = [homes[other % 3], Math.min(wanted, held)];
        codeOf(() => {
          if (kind === 'make') make(to, wanted, reason);
          else if (kind === 'remove') inventory.remove(stackId, count, reason);
          else if (kind === 'split') inventory.split(stackId, count, { reason });
          else if (kind === 'merge')
            inventory.merge(stackId, all[other % all.length]?.id ?? '', { reason });
          else
            inventory.move(
              { stackId, to, count, slot: kind === 'slot' ? stack % 3 : undefined },
              { reason },
            );
        });

        // Items fill the stacks that were there, and then new ones, each in order of slot.
        const after = stacks();
        const grown = after
          .filter(({ id, count }) => count > (piles.get(id)?.length ?? 0))
          .sort((a, b) => Number(piles.has(b.id)) - Number(piles.has(a.id)));
        for (const { id, count } of grown) {
          const pile = piles.get(id) ?? [];
          piles.set(id, pile);
          while (pile.length < count)
            pile.push([reason, ...(kind === 'make' ? [] : (piles.get(stackId)?.pop() ?? []))]);
        }
        piles.get(stackId)?.splice(after.find(({ id }) => id === stackId)?.count ?? 0);
      }
      let firstNewAction = 0;
      for (const [number, actions] of plan.entries()) {
        game.service(Store).transact('test', () => actions.forEach(act));
        if (number !== lastOldCommit) continue;
        await upgrade();
        firstNewAction = actionCount;
      }

      const isNew = (reason: string) => Number(reason.split(' ')[1]) >= firstNewAction;
      const explained = new Map<string, number>();
      for (const [id, items] of piles) {
        const { steps, isComplete } = await trace(id);
        const arrivals = steps.filter(({ kind }) => ['made', 'split', 'merged'].includes(kind));
        const found = arrivals.flatMap(({ share, reason }) => Array<string>(share).fill(reason));
        expect(found.sort()).toEqual(items.flat().filter(isNew).sort());
        if (!firstNewAction) expect(isComplete).toBe(true);
        if (!items.flat().every(isNew)) expect(isComplete).toBe(false);
        for (const { sequence, reason, stackId, share, count } of arrivals) {
          const key = `${sequence} ${reason} ${stackId}`;
          explained.set(key, (explained.get(key) ?? 0) + share);
          expect(explained.get(key)).toBeLessThanOrEqual(count);
        }
        if (new Set(items.map((past) => past.at(-1))).size > 2) mixedCount++;
        if (!isComplete) incompleteCount++;
      }
      await game.stop();
    }),
    { seed: 1, numRuns: 25 },
  );
  expect(Math.min(mixedCount, incompleteCount)).toBeGreaterThan(0);
});
