import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Say } from '@applejack/chat/contract';
import {
  Buy,
  CancelTrade,
  ConfirmTrade,
  MakeOffer,
  RequestTrade,
  Sell,
  ShopView,
  TradeView,
} from '@applejack/commerce/contract';
import { CarriedView, UseItem } from '@applejack/inventory/contract';
import { InteractionsView, TalkToNpc, Walk } from '@applejack/world/contract';
import type { Bot } from './bot.ts';
import { firstShopOf, type Stage } from './messages.ts';

const LINES = ['Good morning.', 'Have you seen the prices?', 'Follow me.', 'Nice day for a walk.'];
const CHEAPEST_WARES = 3;

const anyOf = <T>(list: readonly T[]): T | undefined =>
  list.length ? list[randomInt(list.length)] : undefined;

/** Buys something cheap, and sells or uses something, so that its pockets never fill. */
async function shop(bot: Bot, shopId: string): Promise<void> {
  const { wares = [], sellable = [] } = (await bot.read(ShopView, { shop: shopId })) ?? {};
  const onSale = wares.filter(({ buyPrice, stock }) => buyPrice !== null && stock !== 0);
  const ware = anyOf(
    onSale.sort((a, b) => (a.buyPrice ?? 0) - (b.buyPrice ?? 0)).slice(0, CHEAPEST_WARES),
  );
  if (ware) await bot.run(Buy, { shop: shopId, item: ware.item });
  const forSale = anyOf(sellable);
  if (forSale) {
    await bot.run(Sell, { shop: shopId, stackId: forSale.stackId });
    return;
  }
  const stack = anyOf(
    (await bot.read(CarriedView))?.stacks.filter(({ isUsable }) => isUsable) ?? [],
  );
  if (stack) await bot.run(UseItem, { stackId: stack.id });
}

/** One gives a dollar, and the other something that it carries. */
async function trade(buyer: Bot, seller: Bot): Promise<void> {
  if (!(await buyer.run(RequestTrade, { to: seller.characterId }))) return;
  await seller.run(RequestTrade, { to: buyer.characterId });
  const stack = anyOf((await seller.read(CarriedView))?.stacks ?? []);
  await buyer.run(MakeOffer, { money: 1 });
  if (stack) await seller.run(MakeOffer, { stacks: [{ stackId: stack.id, count: 1 }] });
  for (const bot of [buyer, seller]) {
    const revision = (await bot.read(TradeView))?.trade?.revision;
    if (revision !== undefined && (await bot.run(ConfirmTrade, { revision }))) continue;
    await buyer.run(CancelTrade, {});
    return;
  }
}

async function talkToNpc(bot: Bot): Promise<void> {
  const { targets = [] } = (await bot.read(InteractionsView)) ?? {};
  const talk = targets
    .flatMap(({ actions }) => actions)
    .find(({ name }) => name === TalkToNpc.name);
  if (talk) await bot.run(TalkToNpc, talk.input);
}

/** Throws one punch, which hits whoever is in the way. */
async function brawl(bot: Bot): Promise<void> {
  if (!(await bot.run({ name: 'combat.fists' }, { areUp: true }))) return;
  await bot.run({ name: 'combat.attack' }, { heading: randomInt(360) });
  await bot.run({ name: 'combat.fists' }, { areUp: false });
}

export interface Outing {
  readonly stage: Stage;
  readonly pairIndex: number;
  /** The longest that a pair stands about for, before its first errand and after each. */
  readonly lingerMs: number;
  readonly signal: AbortSignal;
}

/** A pair chats, shops or brawls, reads a window, trades, and walks to a shop or a street, again and again until the signal. */
export async function play(
  pair: readonly Bot[],
  { stage, pairIndex, lingerMs, signal }: Outing,
): Promise<void> {
  const wait = (delayMs: number): Promise<unknown> =>
    sleep(delayMs, undefined, { signal }).catch(() => undefined);
  let at = firstShopOf(pairIndex, stage.shops);
  await wait(randomInt(lingerMs));
  while (!signal.aborted) {
    for (const bot of pair) {
      await bot.run(Say, { text: anyOf(LINES) });
      if (!at) continue;
      bot.open({ name: ShopView.name, input: { shop: at.id } });
      await shop(bot, at.id);
    }
    const [buyer, seller] = randomInt(2) ? pair : pair.toReversed();
    if (buyer) await talkToNpc(buyer);
    if (buyer && seller) await trade(buyer, seller);
    if (buyer && !at && stage.hasCombat) await brawl(buyer);
    for (const bot of pair) bot.open();

    const next = randomInt(2) ? anyOf(stage.shops) : undefined;
    const destination = next ? { place: next.place } : anyOf(stage.spots);
    const walks = await Promise.all(pair.map((bot) => bot.run(Walk, { ...destination })));
    at = walks.every(Boolean) ? next : undefined;
    const walkMs = Math.max(...walks.map((walk) => walk?.value?.arrivesInMs ?? 0));
    await wait(walkMs);
    const name = anyOf(stage.windows);
    if (name) buyer?.open({ name });
    await wait(lingerMs / 2 + randomInt(lingerMs) / 2);
  }
}
