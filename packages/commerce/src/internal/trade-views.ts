import { Characters } from '@applejack/characters';
import {
  Messages,
  Registries,
  Store,
  Views,
  type Frozen,
  type ServiceResolver,
} from '@applejack/core';
import { Inventory, bagId, type Stack } from '@applejack/inventory';
import { Items } from '@applejack/items';
import { Interactions } from '@applejack/world';
import type { z } from 'zod';
import { RequestTrade, TradeView } from '../contract.ts';
import { AgreeToTrade, AlreadyTrading, AskToTrade } from './messages.ts';
import { Requests, Sides, type Side } from './tables.ts';

type ShownSide = Frozen<NonNullable<z.input<typeof TradeView.output>['trade']>['mine']>;
type ShownGoods = ShownSide['stacks'][number]['contents'][number];

export function showTrades(services: ServiceResolver): void {
  const characters = services.getRequiredService(Characters);
  const inventory = services.getRequiredService(Inventory);
  const items = services.getRequiredService(Items);
  const messages = services.getRequiredService(Messages);
  const store = services.getRequiredService(Store);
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

  services.getRequiredService(Views).provide(TradeView, ({ actor: { characterId, locale } }) => {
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

  services
    .getRequiredService(Registries)
    .open(Interactions)
    .add({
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
