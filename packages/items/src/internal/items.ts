import { Refusal, phrase, type Phrase, type Text } from '@applejack/core';
import { ItemKind, type Item } from '../contract.ts';
import { ItemEffects, type Items } from '../services.ts';
import { checkDefinition } from './definition-check.ts';
import type { Deps } from './deps.ts';
import { NoEffect, UnknownItem } from './messages.ts';

const itemName = ({ id, name }: Item): Phrase => phrase(`items.${id}.name`, name);

const itemDescription = ({ id, description }: Item): Phrase | undefined =>
  description === undefined ? undefined : phrase(`items.${id}.description`, description);

export function createItems({ content, items, messages, registries, store }: Deps): Items {
  const effects = registries.open(ItemEffects);
  const checked = new WeakMap<object, unknown>();
  const definitions = content.provide(ItemKind, {
    optionalLists: ['effects'],
    check(item, report) {
      checkDefinition(item, report, effects, checked);
    },
  });

  messages.declare(() =>
    definitions.all().flatMap((item) => [itemName(item), itemDescription(item) ?? []].flat()),
  );

  function requireItem(itemId: string): Item {
    const item = items.get(itemId);
    if (!item) throw new Refusal(UnknownItem({ item: itemId }));
    return item;
  }

  function nameOf(itemId: string): Text {
    const item = definitions.get(itemId);
    return item ? itemName(item) : itemId;
  }

  return {
    get: (itemId) => definitions.get(itemId),
    require: requireItem,
    nameOf,

    descriptionOf(itemId): Phrase | undefined {
      const item = definitions.get(itemId);
      return item && itemDescription(item);
    },

    applyEffects(use): void {
      const listed = items.require(use.item).effects;
      if (!listed.length) throw new Refusal(NoEffect({ item: items.nameOf(use.item) }));

      const steps = listed.map((each) => {
        const { effect: name, ...written } = each;
        const effect = effects.get(name);
        if (!effect) throw new Refusal(NoEffect({ item: items.nameOf(use.item) }));
        // A decorator of `require` may give effects that are not from content.
        const parameters = checked.get(each) ?? effect.parameters.parse(written);
        return { effect, request: { ...use, parameters } };
      });
      const reasons = steps
        .filter(({ effect }) => !effect.isCosmetic)
        .map(({ effect, request }) => effect.whyNot?.(request));
      const [first] = reasons;
      if (first !== undefined && !reasons.includes(undefined))
        throw new Refusal('items.not-needed', first);

      store.transact('items.use', () => {
        for (const { effect, request } of steps) effect.apply(request);
      });
    },
  };
}
