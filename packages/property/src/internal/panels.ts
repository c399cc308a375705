import { definePanel, type Block, type PanelAction, type Text } from '@applejack/core';
import {
  BuyDoor,
  DoorView,
  LockDoor,
  OwnedPropertyView,
  SellDoor,
  ShareDoor,
  UnlockDoor,
  UnshareDoor,
} from '../contract.ts';
import type { Deps } from './deps.ts';
import { doorstepOf } from './doorstep.ts';
import { listHomes } from './market.ts';
import * as Say from './messages.ts';
import type { Readers, ShownDoor } from './views.ts';

const ICON = 'tools/property.svg';

const DoorPanel = definePanel({
  name: DoorView.name,
  title: Say.PropertyTitle(),
  display: 'window',
  input: DoorView.input,
});
const OwnedPanel = definePanel({
  name: OwnedPropertyView.name,
  title: Say.PropertyTitle(),
  display: 'window',
});

export function showPanels(deps: Deps, read: Readers): void {
  const { conditions, directions, hud, properties, world } = deps;
  const { maxKeyholders: max } = deps.settings;

  const goTo = (characterId: string, doorId: string): readonly PanelAction[] =>
    directions.offer(characterId, doorstepOf(world, characterId, properties.require(doorId)));

  function* dealings(door: ShownDoor, hindrance: Text | undefined): Generator<PanelAction> {
    const { doorId, label, price, tax, refund } = door;
    const unavailable = hindrance ?? (door.isInReach ? undefined : Say.NotAtDoor());
    const atDoor = { input: { doorId }, unavailable };
    if (door.isForSale) {
      yield {
        ...atDoor,
        label: Say.BuyForLabel({ amount: price }),
        command: BuyDoor.name,
        ask: Say.BuyQuestion({ door: label, amount: price, tax }),
        unavailable: unavailable ?? door.whyNotBuy?.message,
      };
    }
    if (door.hasAccess && door.isLocked !== null) {
      yield door.isLocked
        ? { ...atDoor, label: Say.UnlockLabel(), command: UnlockDoor.name }
        : { ...atDoor, label: Say.LockLabel(), command: LockDoor.name };
    }
    if (door.isOwn) {
      const sale = { door: label, amount: refund };
      yield {
        ...atDoor,
        label: Say.SellLabel({ amount: refund }),
        command: SellDoor.name,
        isQuiet: true,
        ask: Say.SellQuestion(sale),
        done: Say.Sold(sale),
        after: 'close',
      };
    }
  }

  function accessLists(door: ShownDoor, hindrance: Text | undefined): Block {
    const { doorId, keyholders, candidates } = door;
    const list = (title: Text, holders: typeof keyholders, action: PanelAction): Block[] => {
      const rows = holders.map(({ kind, id, name }) => ({
        id: `${kind} ${id}`,
        title: name,
        details: [Say.KeyholderKind({ kind })],
        actions: [
          { ...action, input: { doorId, [kind === 'character' ? 'to' : kind]: id }, isQuiet: true },
        ],
      }));
      return [{ type: 'section', title, blocks: [{ type: 'rows', rows, empty: Say.Nobody() }] }];
    };
    const isFull = keyholders.length >= max;
    return {
      type: 'columns',
      columns: [
        list(Say.HasAccessTitle(), keyholders, {
          label: Say.RemoveLabel(),
          command: UnshareDoor.name,
          unavailable: hindrance,
        }),
        list(Say.CouldHaveAccessTitle(), candidates, {
          label: Say.LetInLabel(),
          command: ShareDoor.name,
          unavailable: hindrance ?? (isFull ? Say.TooManyKeys({ max }) : undefined),
        }),
      ],
    };
  }

  hud.register(DoorPanel, ({ actor, input: { doorId } }) => {
    const door = read.door(actor, doorId);
    const hindrance = conditions.whyNot(actor.characterId);
    const blocks: Block[] = [
      {
        type: 'facts',
        facts: [
          {
            label: Say.OwnerLabel(),
            value: door.ownerName ?? (door.isForSale ? Say.OnTheMarket() : Say.TheTown()),
          },
          { label: Say.TaxLabel(), value: Say.EachPayday({ amount: door.tax }) },
        ],
      },
      { type: 'actions', actions: [...dealings(door, hindrance)] },
    ];
    if (!door.isInReach) {
      const actions = goTo(actor.characterId, doorId);
      blocks.unshift({ type: 'text', style: 'note', text: Say.SoldAtDoor(), actions });
    }
    if (door.isOwn) blocks.push(accessLists(door, hindrance));
    return { title: door.label, blocks };
  });

  hud.addTool(OwnedPanel, { icon: ICON, key: 'H', order: 60 });
  hud.register(OwnedPanel, ({ actor }) => {
    const { properties: owned, limit } = read.owned(actor);
    const rows = owned.map(({ doorId, label }) => ({
      id: doorId,
      title: label,
      icon: ICON,
      actions: [
        ...goTo(actor.characterId, doorId),
        { label: Say.OpenDoorPanelLabel(), panel: DoorPanel.name, input: { doorId } },
      ],
    }));
    return [
      {
        type: 'text',
        style: 'hint',
        text: Say.Terms({ limit, paydays: deps.settings.absentPaydays }),
      },
      { type: 'rows', rows, empty: Say.NoneOwned() },
      ...listHomes(deps, actor.characterId, (doorId) => goTo(actor.characterId, doorId)),
    ];
  });
}
