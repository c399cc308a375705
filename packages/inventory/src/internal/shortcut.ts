import { GuideShortcuts } from '@applejack/guide/contract';
import { ItemKind } from '@applejack/items';
import { UseItem, carriedId } from '../contract.ts';
import type { Deps } from './deps.ts';

/** Lets a step of the guide offer to use something that is carried, named by its item or category. */
export function addGuideShortcut({ content, inventory, items, registries }: Deps): void {
  registries.open(GuideShortcuts).add({
    name: UseItem.name,
    subjects: () =>
      content
        .open(ItemKind)
        .all()
        .flatMap(({ id, category }) => [id, category]),
    find(characterId, subject) {
      const stack = inventory.contents(carriedId(characterId)).find(({ item, isSpoiled }) => {
        const { category, effects = [] } = items.get(item) ?? {};
        return !isSpoiled && effects.length > 0 && [item, category].includes(subject);
      });
      return stack && { label: inventory.labelOf(stack), input: { stackId: stack.id } };
    },
  });
}
