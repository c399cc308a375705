import { ItemKind } from '@applejack/items';
import {
  BelongingsView,
  GrantableView,
  SeizeItems,
  bagId,
  carriedId,
  claimBoxId,
} from '../contract.ts';
import type { Deps } from './deps.ts';
import type { Stock } from './stock.ts';

const MAX_LISTED = 500;

/** Lets staff see and take anyone's items. */
export function serveStaff(deps: Deps, { items, stacks }: Stock): void {
  const { characters, commands, content, inventory, messages, views } = deps;
  const definitions = content.open(ItemKind);

  views.provide(BelongingsView, ({ actor, input }) => {
    const { id } = characters.require(input.characterId);
    const held = [...inventory.allIn(carriedId(id)), ...inventory.allIn(claimBoxId(id))];
    const shown = held.slice(0, MAX_LISTED).map((stack) => ({
      ...stack,
      name: messages.format(items.nameOf(stack.item), actor.locale),
    }));
    return { stacks: shown, total: held.length };
  });

  views.provide(GrantableView, ({ actor }) => ({
    items: definitions
      .all()
      .map(({ id }) => ({ id, name: messages.format(items.nameOf(id), actor.locale) })),
  }));

  commands.handle(SeizeItems, ({ input: { stackId, count } }) => {
    const stack = stacks.require(stackId);
    if (stacks.hasContents(stack)) inventory.clear(bagId(stackId), SeizeItems.name);
    inventory.remove(stackId, count ?? stack.count, SeizeItems.name);
  });
}
