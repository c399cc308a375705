import type { Frozen } from '@applejack/core';
import { bagId, type Stack } from '@applejack/inventory';
import { Interactions } from '@applejack/world';
import type { z } from 'zod';
import { RequestTrade, TradeView } from '../contract.ts';
import type { Deps } from './deps.ts';
import { AgreeToTrade, AlreadyTrading, AskToTrade } from './messages.ts';
import { Requests, Sides, type Side } from './tables.ts';

type ShownSide = Frozen<NonNullable<z.input<typeof TradeView.output>['trade']>['mine']>;
type ShownGoods = ShownSide['stacks'][number]['contents'][number];

export function showTrades(deps: Deps): void {
  const { characters, inventory, items, messages, registries, store, views } = deps;
  const requests = store.open(Requests);
  const sides = store.open(Sides);

  function someone(characterId: string): { characterId: string; name: string } {
    return { characterId, name: characters.require(characterId).name };
  }

  function shownSide({ id, money, isConfirmed, stacks }: Side, locale?: string): ShownSide {
    const goods = (stack: Stack): ShownGoods => ({
      ...stack,
      stackId: stack.id,
      name: messages.format(items.nameOf(stack.item), locale),
      icon: items.get(stack.item)?.icon,
    });
    return {
      ...someone(id),
      money,
      isConfirmed,
      stacks: stacks.flatMap(({ stackId, count }) => {
        const stack = inventory.stack(stackId);
        return stack
          ? [{ ...goods(stack), count, contents: inventory.allIn(bagId(stackId)).map(goods) }]
          : [];
      }),
    };
  }

  views.provide(TradeView, ({ actor: { characterId, locale } }) => {
    const mine = sides.get(characterId);
    const theirs = mine && sides.get(mine.partnerId);
    const asked = requests.get(characterId);
    return {
      trade:
        mine && theirs
          ? {
              id: mine.tradeId,
              revision: mine.revision,
              mine: shownSide(mine, locale),
              theirs: shownSide(theirs, locale),
            }
          : null,
      asked: asked ? someone(asked.to) : null,
      askedBy: requests.find('to', characterId).map(({ id }) => someone(id)),
    };
  });

  registries.open(Interactions).add({
    character: (characterId, to) => [
      {
        label: requests.get(to)?.to === characterId ? AgreeToTrade() : AskToTrade(),
        command: RequestTrade,
        input: { to },
        unavailable: sides.get(characterId) && AlreadyTrading(),
      },
    ],
  });
}
