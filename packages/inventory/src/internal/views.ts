import { Refusal, type Frozen } from '@applejack/core';
import type { z } from 'zod';
import {
  CarriedView,
  ClaimBoxView,
  ContainerView,
  GroundView,
  bagId,
  carriedId,
  claimBoxId,
} from '../contract.ts';
import type { Stack } from '../services.ts';
import { MAX_SLOTS } from './bounds.ts';
import type { Deps } from './deps.ts';
import { weightOf } from './load.ts';
import { NoAccess } from './messages.ts';
import type { Stock } from './stock.ts';

const MAX_LISTED = 100;

type ShownContainer = Frozen<z.input<typeof CarriedView.output>>;

export function showInventory({ inventory, messages, views }: Deps, stock: Stock): void {
  const { containers, ground, items } = stock;

  function showStack(stack: Stack, locale: string | undefined): ShownContainer['stacks'][number] {
    const { id, item, count, metadata, slot, isSpoiled } = stack;
    const definition = items.get(item);
    const description = items.descriptionOf(item);
    return {
      id,
      item,
      count,
      metadata,
      slot,
      name: messages.format(items.nameOf(item), locale),
      description: description ? messages.format(description, locale) : null,
      category: definition?.category ?? null,
      icon: definition?.icon,
      weight: weightOf(stock, [stack]),
      isUsable: !isSpoiled && Boolean(definition?.effects.length),
      isSpoiled,
      isInert: !definition,
      bagId: containers.get(bagId(id))?.id ?? null,
    };
  }

  function showContainer(containerId: string, locale: string | undefined): ShownContainer {
    const { slots, maxWeight } = containers.require(containerId);
    const held = inventory.contents(containerId);
    const shown = held.slice(0, MAX_SLOTS).map((stack) => showStack(stack, locale));
    return {
      containerId,
      slots,
      maxWeight,
      weight: inventory.weightOf(containerId),
      stacks: shown,
    };
  }

  views.provide(CarriedView, ({ actor }) =>
    showContainer(carriedId(actor.characterId), actor.locale),
  );

  views.provide(ContainerView, ({ actor, input: { containerId } }) => {
    if (!inventory.mayOpen(actor.characterId, containerId)) throw new Refusal(NoAccess());
    return showContainer(containerId, actor.locale);
  });

  views.provide(ClaimBoxView, ({ actor: { characterId, locale } }) => {
    const held = inventory.contents(claimBoxId(characterId));
    const shown = held.slice(0, MAX_LISTED).map((stack) => showStack(stack, locale));
    return { stacks: shown, total: held.length };
  });

  views.provide(GroundView, ({ actor: { characterId, locale } }) => ({
    stacks: ground
      .inReachOf(characterId)
      .filter(({ id }) => inventory.mayOpen(characterId, id))
      .flatMap(({ id, x, y }) => inventory.contents(id).map((stack) => ({ stack, x, y })))
      .slice(0, MAX_LISTED)
      .map(({ stack, x, y }) => ({ ...showStack(stack, locale), x, y })),
  }));
}
