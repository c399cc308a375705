import { SpeechCommands } from '@applejack/characters';
import { Refusal } from '@applejack/core';
import { carriedId } from '@applejack/inventory';
import { CancelTrade, ConfirmTrade, DeclineTrade, MakeOffer, RequestTrade } from '../contract.ts';
import type { Deps } from './deps.ts';
import {
  AlreadyTrading,
  Declined,
  InABag,
  Lapsed,
  NotCarried,
  NotEnoughCash,
  NotYourself,
  OfferChanged,
  OfferedTwice,
  PartnerBusy,
  Requested,
  Unanswered,
} from './messages.ts';
import { createSwap } from './swap.ts';
import { RequestLapses, Requests, Sides, type Side } from './tables.ts';
import { createTradeBook } from './trades.ts';

export function serveTrades(deps: Deps): void {
  const {
    characters,
    clock,
    commands,
    conditions,
    economy,
    inventory,
    notices,
    registries,
    store,
    trades,
    world,
  } = deps;
  const { requestSeconds } = deps.settings;
  const requests = store.open(Requests);
  const sides = store.open(Sides);
  const book = createTradeBook(deps);
  const swap = createSwap(deps);

  const named = (characterId: string): { name: string } => ({
    name: characters.require(characterId).name,
  });

  /** The gate has looked only at the one who acts. */
  function requireAble(characterId: string, partnerId: string): void {
    world.requireReach(characterId, partnerId);
    if (conditions.of(partnerId).length) throw new Refusal(PartnerBusy(named(partnerId)));
  }

  function offered(characterId: string, stackId: string, wanted?: number): Side['stacks'][number] {
    const stack = inventory.stack(stackId);
    if (!stack || inventory.carrierOf(stack.containerId) !== characterId)
      throw new Refusal(NotCarried());
    if (stack.containerId !== carriedId(characterId)) throw new Refusal(InABag());
    const count = wanted ?? stack.count;
    if (count > stack.count) throw new Refusal(NotCarried());
    return { stackId, item: stack.item, count };
  }

  registries.open(SpeechCommands).add(RequestTrade);

  commands.handle(RequestTrade, ({ actor: { characterId }, input: { to } }) => {
    if (to === characterId) throw new Refusal(NotYourself());
    requireAble(characterId, to);
    if (trades.partnerOf(characterId) !== undefined) throw new Refusal(AlreadyTrading());
    if (trades.partnerOf(to) !== undefined) throw new Refusal(PartnerBusy(named(to)));
    if (requests.get(to)?.to === characterId) {
      book.open(to, characterId);
      return { isOpen: true };
    }
    if (deps.blocks.isBlocked(characterId, to)) return { isOpen: false };
    if (requests.get(characterId)?.to !== to)
      notices.toast({ characterId: to }, Requested(named(characterId)));
    requests.put({ id: characterId, to });
    clock.schedule(RequestLapses, {
      key: characterId,
      afterMs: requestSeconds * 1000,
      payload: characterId,
    });
    return { isOpen: false };
  });
  clock.handle(RequestLapses, (characterId) => {
    const request = requests.get(characterId);
    if (!request) return;
    requests.delete(characterId);
    notices.toast({ characterId }, Unanswered(named(request.to)));
    notices.toast({ characterId: request.to }, Lapsed(named(characterId)));
  });

  commands.handle(DeclineTrade, ({ actor, input: { characterId } }) => {
    if (requests.get(characterId)?.to !== actor.characterId) return;
    book.withdrawRequest(characterId);
    notices.toast({ characterId }, Declined(named(actor.characterId)));
  });

  commands.handle(MakeOffer, ({ actor: { characterId }, input }) => {
    const [mine] = book.require(characterId);
    if (input.money > economy.cashOf(characterId)) throw new Refusal(NotEnoughCash());
    const stacks = input.stacks.map(({ stackId, count }) => offered(characterId, stackId, count));
    if (new Set(stacks.map(({ stackId }) => stackId)).size < stacks.length)
      throw new Refusal(OfferedTwice());
    book.revise({ ...mine, money: input.money, stacks });
  });

  commands.handle(ConfirmTrade, ({ actor: { characterId }, input: { revision } }) => {
    const [mine, theirs] = book.require(characterId);
    if (revision !== mine.revision) throw new Refusal(OfferChanged());
    requireAble(characterId, theirs.id);
    if (theirs.isConfirmed) swap([theirs, mine]);
    else sides.put({ ...mine, isConfirmed: true });
    return { isComplete: theirs.isConfirmed };
  });

  commands.handle(CancelTrade, ({ actor }) => {
    trades.cancel(actor.characterId);
  });
}
