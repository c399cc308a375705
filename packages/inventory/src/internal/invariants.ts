import { Invariants, type Commit } from '@applejack/core';
import { ItemsMoved, bagId } from '../contract.ts';
import type { Stack } from '../services.ts';
import type { Deps } from './deps.ts';
import { StackRows } from './stacks.ts';
import type { Stock } from './stock.ts';

function* unrecordedChanges(commit: Commit): Iterable<string> {
  const gaps = new Map<string, number>();
  const add = (item: string, containerId: string | null, count: number): void => {
    if (containerId === null) return;
    const holding = `${item} in ${containerId}`;
    gaps.set(holding, (gaps.get(holding) ?? 0) + count);
  };
  for (const { before, after } of commit.changes(StackRows)) {
    if (before) add(before.item, before.containerId, -before.count);
    if (after) add(after.item, after.containerId, after.count);
  }
  for (const { item, from, to, count } of commit.facts(ItemsMoved)) {
    add(item, from, count);
    add(item, to, -count);
  }
  for (const [holding, gap] of gaps) {
    if (gap) yield `${holding} differs by ${gap} from the recorded movements`;
  }
}

/** It leaves limits alone, since a container that is over a lowered one keeps what it has. */
function* misplaced({ containers }: Stock, stacks: readonly Stack[]): Iterable<string> {
  const bags = new Map(stacks.map((stack) => [bagId(stack.id), stack]));
  const takenSlots = new Set<string>();
  for (const { id, containerId, slot } of stacks) {
    const place = `slot ${slot} of ${containerId}`;
    if (takenSlots.has(place)) yield `${place} holds two stacks`;
    takenSlots.add(place);
    if (!containers.get(containerId)) yield `${id} is in ${containerId}, which does not exist`;

    const around = new Set<string>();
    for (let bag = bags.get(containerId); bag && !around.has(bag.id);) {
      around.add(bag.id);
      bag = bags.get(bag.containerId);
    }
    if (around.has(id)) yield `${id} is inside itself`;
  }
}

export function addInvariants({ registries, store }: Deps, stock: Stock): void {
  const invariants = registries.open(Invariants);
  const rows = store.open(StackRows);
  invariants.add({ name: 'inventory.recorded-causes', checkCommit: unrecordedChanges });
  invariants.add({ name: 'inventory.placement', checkState: () => misplaced(stock, rows.all()) });
}
