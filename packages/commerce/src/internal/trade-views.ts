import type { CharacterActor, Frozen } from '@applejack/core';
import { bagId, type Stack } from '@applejack/inventory';
import { Interactions } from '@applejack/world';
import type { z } from 'zod';
import { RequestTrade, TradeView } from '../contract.ts';
import type { Deps } from './deps.ts';
import { AgreeToTrade, AlreadyTrading, AskToTrade } from './messages.ts';
import { Requests, Sides, type Side } from './tables.ts';

export type ShownTrade = Frozen<NonNullable<z.input<typeof TradeView.output>['trade']>>;
export type ShownSide = ShownTrade['mine'];
export type ShownGoods = ShownSide['stacks'][number]['contents'][number];

function someone({ characters }: Deps, characterId: string): { characterId: string; name: string } {
  return { characterId, name: characters.require(characterId).name };
}

export function shownGoods(
  { inventory, items, messages }: Deps,
  stack: Stack,
  locale?: string,
): ShownGoods {
  return {
    ...stack,
    stackId: stack.id,
    name: messages.format(items.nameOf(stack.item), locale),
    label: messages.format(inventory.labelOf(stack), locale),
    icon: items.get(stack.item)?.icon,
  };
}

function shownSide(
  deps: Deps,
  { id, money, isConfirmed, stacks }: Side,
  locale?: string,
): ShownSide {
  const { inventory } = deps;
  const goods = (stack: Stack): ShownGoods => shownGoods(deps, stack, locale);
  return {
    ...someone(deps, id),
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

/** What a trade's view and its panel both show. */
export function tradeFor(deps: Deps, { characterId, locale }: CharacterActor): ShownTrade | null {
  const sides = deps.store.open(Sides);
  const mine = sides.get(characterId);
  const theirs = mine && sides.get(mine.partnerId);
  if (!mine || !theirs) return null;
  return {
    id: mine.tradeId,
    revision: mine.revision,
    mine: shownSide(deps, mine, locale),
    theirs: shownSide(deps, theirs, locale),
  };
}

export function showTrades(deps: Deps): void {
  const { registries, store, views } = deps;
  const requests = store.open(Requests);
  const sides = store.open(Sides);

  views.provide(TradeView, ({ actor }) => {
    const asked = requests.get(actor.characterId);
    return {
      trade: tradeFor(deps, actor),
      asked: asked ? someone(deps, asked.to) : null,
      askedBy: requests.find('to', actor.characterId).map(({ id }) => someone(deps, id)),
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
