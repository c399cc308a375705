import type { Holder, Stake } from '@applejack/characters';
import { ItemsMoved, bagId } from '../contract.ts';
import type { Stack } from '../services.ts';
import type { Deps } from './deps.ts';
import type { Stock } from './stock.ts';

/** Items that are alike can stand in for each other, so it is their count that is followed. */
const kindOf = ({ item, metadata }: Pick<Stack, 'item' | 'metadata'>): string =>
  `${item} ${JSON.stringify(metadata)}`;

/** A pile that has just been emptied is no container any more, but is still the same pool. */
function rootOf({ containers }: Stock, containerId: string): Holder & { readonly id: string } {
  const { id = containerId, kind, key = '' } = containers.outermost(containerId) ?? {};
  return kind === 'carried' || kind === 'claim-box' ? { id, characterId: key } : { id, pool: id };
}

/** How many like this stack, in the place where it lies, are for the character's siblings to take. */
export function withheldFrom(
  deps: Deps,
  stock: Stock,
  characterId: string,
  stack: Stack,
): readonly Stake[] {
  return deps.sharing.withheldFrom(characterId, rootOf(stock, stack.containerId).id, kindOf(stack));
}

/** Has `Sharing` refuse any movement that would bring items from one of an account's characters to another. */
export function keepCharactersApart({ events, sharing }: Deps, stock: Stock): void {
  const { stacks } = stock;
  events.subscribe(
    ItemsMoved,
    (moved) => {
      if (moved.from === null) return;
      const from = rootOf(stock, moved.from);
      const root = moved.to === null ? null : rootOf(stock, moved.to);
      if (from.id === root?.id) return;
      // Whoever uses something up where it lies has taken it.
      const to = root ?? (moved.by === null ? null : { characterId: moved.by });
      const amounts = new Map<string, number>();
      for (const each of [moved, ...stacks.allIn(bagId(moved.stackId ?? ''))])
        amounts.set(kindOf(each), (amounts.get(kindOf(each)) ?? 0) + each.count);
      for (const [what, amount] of amounts) {
        const left = (): number =>
          stacks
            .allIn(from.id)
            .reduce((sum, each) => sum + (kindOf(each) === what ? each.count : 0), 0);
        sharing.record({ from, to, what, amount, left });
      }
    },
    { delivery: 'atomic' },
  );
}
