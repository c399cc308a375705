import { Refusal } from '@applejack/core';
import {
  AdjustItems,
  Claim,
  Drop,
  Give,
  GrantItem,
  MergeStacks,
  MoveStack,
  PickUp,
  SplitStack,
  UseItem,
  carriedId,
} from '../contract.ts';
import type { Deps } from './deps.ts';
import { Given, StackLabel, UnknownStack } from './messages.ts';
import type { Stock } from './stock.ts';

export function serveInventory(deps: Deps, { containers, stacks }: Stock): void {
  const { characters, commands, inventory, notices } = deps;

  commands.handle(Give, ({ actor, input: { to, stackId, count } }) => {
    const { id: characterId } = characters.require(to);
    const stack = StackLabel({ item: inventory.labelOf(stacks.require(stackId)), count });
    inventory.give(actor.characterId, characterId, stackId, count);
    const { name } = characters.require(actor.characterId);
    notices.toast({ characterId }, Given({ name, stack }), 'success');
  });
  commands.handle(UseItem, ({ actor, input: { stackId } }) => {
    inventory.use(actor.characterId, stackId);
  });
  commands.handle(GrantItem, ({ input: { characterId, ...goods } }) => {
    inventory.add(carriedId(characters.require(characterId).id), goods, GrantItem.name);
  });
  commands.handle(AdjustItems, ({ input: { characterId, reason, ...goods } }) => {
    const carried = carriedId(characters.require(characterId).id);
    if (goods.count > 0) inventory.add(carried, goods, reason);
    else inventory.consume(carried, { item: goods.item, count: -goods.count }, reason);
  });
  commands.handle(MoveStack, ({ actor, input }) => {
    inventory.move(input, { by: actor.characterId, reason: MoveStack.name });
  });
  commands.handle(SplitStack, ({ actor, input: { stackId, count } }) => ({
    stackId: inventory.split(stackId, count, { by: actor.characterId, reason: SplitStack.name }),
  }));
  commands.handle(MergeStacks, ({ actor, input: { stackId, into } }) => {
    inventory.merge(stackId, into, { by: actor.characterId, reason: MergeStacks.name });
  });
  commands.handle(Drop, ({ actor, input: { stackId, count } }) => {
    inventory.drop(actor.characterId, stackId, count);
  });

  for (const [command, kind] of [
    [PickUp, 'ground'],
    [Claim, 'claim-box'],
  ] as const) {
    commands.handle(command, ({ actor: { characterId: by }, input }) => {
      const source = containers.outermost(stacks.require(input.stackId).containerId);
      if (source?.kind !== kind) throw new Refusal(UnknownStack());
      inventory.move({ ...input, to: carriedId(by) }, { by, reason: command.name });
    });
  }
}
