import type { JsonObject, PanelAction, Text } from '@applejack/core';
import { HAND } from '@applejack/items';
import {
  ContainerView,
  Drop,
  Equip,
  Give,
  MergeStacks,
  MoveStack,
  SplitStack,
  Unequip,
  UseItem,
} from '../contract.ts';
import * as Say from './messages.ts';
import type { ShownContainer } from './shown.ts';

/** A stack that a player has chosen, and what is around it. */
export interface Chosen {
  readonly stack: ShownContainer['stacks'][number];
  /** How many of it to act on. */
  readonly count: number;
  readonly holder: ShownContainer;
  readonly carried: ShownContainer;
  /** The container that is open beside what is carried. */
  readonly other: ShownContainer | undefined;
  readonly inReach: readonly { id: string; name: string }[];
}

/** All that can be done with a stack. */
export function actionsFor(chosen: Chosen): PanelAction[] {
  const { stack, count, holder, carried, other, inReach } = chosen;
  const { id: stackId, bagId, equipSlot: slot, mergesInto } = stack;
  const actions: PanelAction[] = [];
  const offer = (label: Text, { name }: { name: string }, input: JsonObject): void => {
    const isQuiet = actions.length > 0 || name === Drop.name;
    actions.push({ label, command: name, input: { stackId, ...input }, isQuiet });
  };

  if (stack.isEquipped)
    actions.push({ label: Say.PutAwayLabel(), command: Unequip.name, input: { slot } });
  else if (holder === carried && slot !== null)
    offer(slot === HAND ? Say.HoldLabel() : Say.WearLabel(), Equip, {});
  if (holder.isCarried && stack.isUsable) offer(Say.UseLabel(), UseItem, {});
  if (bagId !== null)
    actions.push({
      label: Say.OpenLabel(),
      panel: ContainerView.name,
      input: { containerId: bagId },
    });
  if (holder !== carried) offer(Say.TakeOutLabel(), MoveStack, { count, to: carried.containerId });
  else if (other && other.containerId !== bagId)
    offer(Say.PutInLabel(), MoveStack, { count, to: other.containerId });
  else if (!other)
    for (const { bagId: to, label: bag } of carried.stacks)
      if (to !== null && to !== bagId) offer(Say.PutInBag({ bag }), MoveStack, { count, to });
  if (holder.isCarried)
    for (const { id: to, name } of inReach) offer(Say.GiveTo({ name }), Give, { count, to });
  if (stack.count > 1)
    offer(Say.SplitLabel(), SplitStack, {
      count: count < stack.count ? count : Math.floor(count / 2),
    });
  if (mergesInto !== null) offer(Say.MergeLabel(), MergeStacks, { into: mergesInto });
  if (holder.isCarried) offer(Say.DropLabel(), Drop, { count });
  return actions;
}
