import { Refusal, type Frozen } from '@applejack/core';
import type { z } from 'zod';
import { bagId, claimBoxId, type CarriedView, type ClaimBoxView } from '../contract.ts';
import type { Stack } from '../services.ts';
import { MAX_SLOTS } from './bounds.ts';
import type { Deps } from './deps.ts';
import { weightOf } from './load.ts';
import { NoAccess } from './messages.ts';
import { mergeTargets } from './placement.ts';
import type { Stock } from './stock.ts';

export const MAX_LISTED = 100;

export type ShownContainer = Frozen<z.input<typeof CarriedView.output>>;
type ShownClaimBox = Frozen<z.input<typeof ClaimBoxView.output>>;

export interface Viewer {
  readonly characterId: string;
  readonly locale?: string | undefined;
}

/** Stacks and containers as one character sees them, for the views and the panels. */
export interface Shown {
  stack(stack: Stack, viewer: Viewer): ShownClaimBox['stacks'][number];
  container(containerId: string, viewer: Viewer): ShownContainer;
  /** Like `container`, but refused unless the viewer may open it. */
  opened(containerId: string, viewer: Viewer): ShownContainer;
  claimBox(viewer: Viewer): ShownClaimBox;
}

export function createShown({ equipment, inventory, messages }: Deps, stock: Stock): Shown {
  const { containers, items } = stock;

  const shown: Shown = {
    stack(stack, { characterId, locale }) {
      const { id, item, count, metadata, slot, isSpoiled } = stack;
      const definition = items.get(item);
      const description = items.descriptionOf(item);
      const equipSlot = definition?.equip?.slot ?? null;
      return {
        id,
        item,
        count,
        metadata,
        slot,
        name: messages.format(items.nameOf(item), locale),
        label: messages.format(inventory.labelOf({ item, metadata }), locale),
        description: description ? messages.format(description, locale) : null,
        category: definition?.category ?? null,
        icon: definition?.icon,
        weight: weightOf(stock, [stack]),
        isUsable: !isSpoiled && Boolean(definition?.effects.length),
        equipSlot,
        isEquipped: equipSlot !== null && equipment.in(characterId, equipSlot)?.id === id,
        isSpoiled,
        isInert: !definition,
        bagId: containers.get(bagId(id))?.id ?? null,
      };
    },

    container(containerId, viewer) {
      const { slots, maxWeight } = containers.require(containerId);
      const held = inventory.contents(containerId).slice(0, MAX_SLOTS);
      const targets = mergeTargets(stock, held);
      return {
        containerId,
        slots,
        maxWeight,
        weight: inventory.weightOf(containerId),
        isCarried: inventory.carrierOf(containerId) === viewer.characterId,
        stacks: held.map((stack) => ({
          ...shown.stack(stack, viewer),
          mergesInto: targets.get(stack.id) ?? null,
        })),
      };
    },

    opened(containerId, viewer) {
      if (!inventory.mayOpen(viewer.characterId, containerId)) throw new Refusal(NoAccess());
      return shown.container(containerId, viewer);
    },

    claimBox(viewer) {
      const held = inventory.contents(claimBoxId(viewer.characterId));
      const stacks = held.slice(0, MAX_LISTED).map((stack) => shown.stack(stack, viewer));
      return { stacks, total: held.length };
    },
  };
  return shown;
}
