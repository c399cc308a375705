import {
  definePanel,
  type Block,
  type CharacterActor,
  type PanelAction,
  type PanelRow,
  type Text,
} from '@applejack/core';
import { carriedId } from '@applejack/inventory';
import { DEFAULT_ITEM_ICON } from '@applejack/items';
import {
  CancelTrade,
  ConfirmTrade,
  MAX_OFFERED_STACKS,
  MakeOffer,
  TradeOpened,
  TradeView,
} from '../contract.ts';
import type { Deps } from './deps.ts';
import * as Say from './panel-messages.ts';
import {
  shownGoods,
  tradeFor,
  type ShownGoods,
  type ShownSide,
  type ShownTrade,
} from './trade-views.ts';

const TradePanel = definePanel({
  name: TradeView.name,
  title: Say.TradeTitle(),
  display: 'window',
  size: 'wide',
});

const offeredBy = ({ stacks }: ShownSide): { stackId: string; count: number }[] =>
  stacks.map(({ stackId, count }) => ({ stackId, count }));

/** An offer replaces the one before, so the action carries the rest of it too. */
function offer(label: Text, mine: ShownSide, stackId: string, count: number): PanelAction {
  const before = offeredBy(mine);
  const after = before.some((each) => each.stackId === stackId)
    ? before.map((each) => (each.stackId === stackId ? { stackId, count } : each))
    : [...before, { stackId, count }];
  return {
    label,
    command: MakeOffer.name,
    input: { money: mine.money, stacks: after.filter((each) => each.count > 0) },
    unavailable:
      after.length > MAX_OFFERED_STACKS ? Say.OfferFull({ max: MAX_OFFERED_STACKS }) : undefined,
    isQuiet: true,
  };
}

function goodsRow(goods: ShownGoods, contents: readonly ShownGoods[] = []): PanelRow {
  const rows = contents.map((each) => goodsRow(each));
  return {
    id: goods.stackId,
    title: Say.Counted({ name: goods.label, count: goods.count }),
    icon: goods.icon ?? DEFAULT_ITEM_ICON,
    details: goods.isSpoiled ? [Say.IsSpoiled()] : [],
    blocks: rows.length ? [{ type: 'rows', rows }] : undefined,
  };
}

function carriedRows(
  deps: Deps,
  { characterId, locale }: CharacterActor,
  mine: ShownSide,
): PanelRow[] {
  return deps.inventory.contents(carriedId(characterId)).flatMap((stack) => {
    const offered = mine.stacks.find(({ stackId }) => stackId === stack.id)?.count ?? 0;
    const left = stack.count - offered;
    if (left < 1) return [];
    const all = offer(left > 1 ? Say.OfferAll() : Say.OfferLabel(), mine, stack.id, stack.count);
    return {
      ...goodsRow({ ...shownGoods(deps, stack, locale), count: left }),
      actions: left > 1 ? [offer(Say.OfferOne(), mine, stack.id, offered + 1), all] : [all],
    };
  });
}

function sideBlocks(side: ShownSide, isMine: boolean): Block[] {
  const heading: PanelRow = {
    id: side.characterId,
    characterId: side.characterId,
    title: side.name,
    details: [side.isConfirmed ? Say.Confirmed() : Say.NotConfirmed()],
    value: Say.AmountText({ amount: side.money }),
    isChosen: side.isConfirmed,
  };
  const rows = side.stacks.map((goods) => ({
    ...goodsRow(goods, goods.contents),
    actions: isMine ? [offer(Say.TakeBack(), side, goods.stackId, 0)] : [],
  }));
  return [
    { type: 'rows', rows: [heading] },
    { type: 'rows', rows, empty: Say.NoItems() },
  ];
}

function cashForm(mine: ShownSide): Block {
  return {
    type: 'form',
    label: Say.OfferCash(),
    command: MakeOffer.name,
    input: { stacks: offeredBy(mine) },
    fields: [{ name: 'money', label: Say.CashLabel(), kind: 'money', min: 0, initial: mine.money }],
    isQuiet: true,
  };
}

function endings({ economy, world }: Deps, { mine, theirs, revision }: ShownTrade): PanelAction[] {
  const { name } = theirs;
  const tooFar = world.isInReach(mine.characterId, theirs.characterId)
    ? undefined
    : Say.TooFar({ name });
  return [
    {
      label: Say.ConfirmLabel(),
      command: ConfirmTrade.name,
      input: { revision },
      version: revision,
      unavailable: mine.isConfirmed
        ? Say.WaitingFor({ name })
        : (tooFar ?? economy.whyNotCharge(mine.characterId, mine.money)),
    },
    { label: Say.CancelTradeLabel(), command: CancelTrade.name, isQuiet: true },
  ];
}

/** The trade's window. It opens for both sides with the trade, and goes when the trade does. */
export function showTradePanel(deps: Deps): void {
  const { events, hud } = deps;

  hud.register(TradePanel, ({ actor }) => {
    const trade = tradeFor(deps, actor);
    if (!trade) return null;
    const { mine, theirs } = trade;
    const carried: Block = {
      type: 'rows',
      rows: carriedRows(deps, actor, mine),
      empty: Say.NothingToOffer(),
    };
    return [
      {
        type: 'columns',
        columns: [
          [
            { type: 'section', title: Say.Carried(), blocks: [carried] },
            { type: 'text', style: 'hint', text: Say.ChangesClear() },
          ],
          [
            {
              type: 'section',
              title: Say.YourOffer(),
              blocks: [...sideBlocks(mine, true), cashForm(mine)],
            },
            {
              type: 'section',
              title: Say.TheirOffer({ name: theirs.name }),
              blocks: sideBlocks(theirs, false),
            },
            { type: 'actions', actions: endings(deps, trade) },
          ],
        ],
      },
    ];
  });

  events.subscribe(TradeOpened, ({ characterIds }) => hud.open({ characterIds }, TradePanel), {
    delivery: 'atomic',
  });
}
