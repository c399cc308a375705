import { Refusal, phrase, type Phrase, type Text } from '@applejack/core';
import { ItemKind, type Item } from '../contract.ts';
import { ItemEffects, type Items } from '../services.ts';
import { checkDefinition } from './definition-check.ts';
import type { Deps } from './deps.ts';
import { NoEffect, UnknownItem } from './messages.ts';

export function createItems({ content, items, registries, store }: Deps): Items {
  const effects = registries.open(ItemEffects);
  const checked = new WeakMap<object, unknown>();
  const definitions = content.provide(ItemKind, {
    optionalLists: ['effects'],
    check(item, report) {
      checkDefinition(item, report, effects, checked);
    },
  });

  function requireItem(itemId: string): Item {
    const item = items.get(itemId);
    if (!item) throw new Refusal(UnknownItem({ item: itemId }));
    return item;
  }

  function nameOf(itemId: string): Text {
    const item = definitions.get(itemId);
    return item ? phrase(`items.${itemId}.name`, item.name) : itemId;
  }

  return {
    get: (itemId) => definitions.get(itemId),
    require: requireItem,
    nameOf,

    descriptionOf(itemId): Phrase | undefined {
      const text = definitions.get(itemId)?.description;
      return text === undefined ? undefined : phrase(`items.${itemId}.description`, text);
    },

    applyEffects(use): void {
      const listed = items.require(use.item).effects;
      if (!listed.length) throw new Refusal(NoEffect({ item: items.nameOf(use.item) }));

      store.transact('items.use', () => {
        for (const each of listed) {
          const { effect: name, ...written } = each;
          const effect = effects.get(name);
          if (!effect) throw new Refusal(NoEffect({ item: items.nameOf(use.item) }));
          // A decorator of `require` may give effects that are not from content.
          const parameters = checked.get(each) ?? effect.parameters.parse(written);
          effect.apply({ ...use, parameters });
        }
      });
    },
  };
}
