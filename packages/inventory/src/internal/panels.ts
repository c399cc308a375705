import { definePanel, type Block, type PanelAction, type Text } from '@applejack/core';
import { z } from 'zod';
import { CarriedView, Claim, ContainerView, Unequip, carriedId, claimBoxId } from '../contract.ts';
import type { Deps } from './deps.ts';
import * as Say from './messages.ts';
import { createShown, type ShownContainer, type Viewer } from './shown.ts';
import { actionsFor, type Chosen } from './stack-actions.ts';
import type { Stock } from './stock.ts';

const Choice = z.object({ stackId: z.string().max(100).optional(), count: z.number().optional() });
type Input = z.output<typeof Choice> & { containerId?: string };

const CarriedPanel = definePanel({
  name: CarriedView.name,
  title: Say.InventoryTitle(),
  display: 'window',
  input: Choice,
});
const ContainerPanel = definePanel({
  name: ContainerView.name,
  title: Say.InventoryTitle(),
  display: 'window',
  size: 'wide',
  input: Choice.extend(ContainerView.input.shape),
});

function gridOf(title: Text, container: ShownContainer, input: Input): Block {
  const { slots, stacks, weight, maxWeight: max } = container;
  const { containerId } = input;
  const choose = (stackId: string, label: string): PanelAction =>
    containerId === undefined
      ? { label, panel: CarriedPanel.name, input: { stackId } }
      : { label, panel: ContainerPanel.name, input: { stackId, containerId } };
  return {
    type: 'grid',
    title,
    caption: max === null ? Say.Weight({ weight }) : Say.WeightOfMax({ weight, max }),
    slots: Math.max(slots ?? 0, ...stacks.map(({ slot }) => slot + 1)),
    cells: stacks.map(({ id, slot, label, count, icon, isSpoiled, isInert }) => ({
      slot,
      label,
      count,
      icon,
      isChosen: id === input.stackId,
      isFaded: isSpoiled || isInert,
      action: choose(id, label),
    })),
  };
}

function detailsOf(chosen: Chosen): Block[] {
  const { id, label, icon, weight, isSpoiled, description, count: max } = chosen.stack;
  const details = [Say.Weight({ weight }), isSpoiled ? Say.SpoiledLabel() : [], description ?? []];
  const field = { name: 'count', label: Say.HowMany(), kind: 'number', min: 1, max } as const;
  const choice = max > 1 ? { ...field, initial: chosen.count } : undefined;
  return [
    { type: 'rows', rows: [{ id, title: label, icon, details: details.flat(), choice }] },
    { type: 'actions', actions: actionsFor(chosen) },
  ];
}

function equipmentOf({ stacks }: ShownContainer): Block[] {
  const rows = stacks
    .filter(({ isEquipped }) => isEquipped)
    .map(({ id, icon, label, equipSlot: slot }) => ({
      id,
      icon,
      title: label,
      actions: [
        { label: Say.PutAwayLabel(), command: Unequip.name, input: { slot }, isQuiet: true },
      ],
    }));
  if (!rows.length) return [];
  return [{ type: 'section', title: Say.EquippedTitle(), blocks: [{ type: 'rows', rows }] }];
}

export function showPanels(deps: Deps, stock: Stock): void {
  const { characters, hud, inventory, world } = deps;
  const shown = createShown(deps, stock);

  function titleOf(containerId: string): Text {
    const { kind, key } = stock.containers.require(containerId);
    if (kind === 'ground') return Say.PileLabel();
    return kind === 'bag' ? inventory.labelOf(stock.stacks.require(key)) : Say.ContainerTitle();
  }

  function claimsOf(viewer: Viewer): Block[] {
    const rows = shown.claimBox(viewer).stacks.map(({ id, label, count, icon }) => ({
      id,
      icon,
      title: Say.StackLabel({ item: label, count }),
      actions: [{ label: Say.ClaimLabel(), command: Claim.name, input: { stackId: id } }],
    }));
    if (!rows.length) return [];
    return [{ type: 'section', title: Say.ClaimBoxTitle(), blocks: [{ type: 'rows', rows }] }];
  }

  function draw({ actor, input }: { actor: Viewer; input: Input }): Block[] {
    const { containerId, stackId } = input;
    const carried = shown.container(carriedId(actor.characterId), actor);
    const other = containerId === undefined ? undefined : shown.opened(containerId, actor);
    const grid = gridOf(Say.CarriedTitle(), carried, input);
    const grids: Block = other
      ? { type: 'columns', columns: [[grid], [gridOf(titleOf(other.containerId), other, input)]] }
      : grid;

    for (const holder of other ? [carried, other] : [carried]) {
      const stack = holder.stacks.find(({ id }) => id === stackId);
      if (!stack) continue;
      const count = Math.min(Math.max(Math.floor(input.count ?? stack.count), 1), stack.count);
      const inReach = world
        .charactersInReach(actor.characterId)
        .map((id) => characters.require(id));
      const details = detailsOf({ stack, count, holder, carried, other, inReach });
      return [grids, ...details, ...claimsOf(actor)];
    }
    return [
      grids,
      { type: 'text', style: 'hint', text: Say.ChooseHint() },
      ...equipmentOf(carried),
      ...claimsOf(actor),
    ];
  }

  hud.register(CarriedPanel, draw);
  hud.register(ContainerPanel, draw);
  hud.addTool(CarriedPanel, {
    icon: 'tools/inventory.svg',
    key: 'I',
    order: 10,
    count: ({ actor }) => inventory.contents(claimBoxId(actor.characterId)).length,
  });
}
