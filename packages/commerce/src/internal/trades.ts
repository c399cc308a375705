import { Refusal } from '@applejack/core';
import { TradeCancelled, TradeOpened } from '../contract.ts';
import type { Trades } from '../services.ts';
import type { Deps } from './deps.ts';
import { Cancelled, NoTrade } from './messages.ts';
import { RequestLapses, Requests, Sides, type Side } from './tables.ts';

/** Opens, revises and ends trades. It leaves reach and ownership to its callers. */
export interface TradeBook {
  readonly partnerOf: Trades['partnerOf'];
  readonly cancel: Trades['cancel'];
  /** The character's side, then its partner's. */
  require(characterId: string): readonly [Side, Side];
  open(characterId: string, partnerId: string): void;
  /** Stores a side's offer, and clears both confirmations. */
  revise(side: Side): void;
  withdrawRequest(characterId: string): void;
}

export function createTradeBook({ clock, events, notices, random, store }: Deps): TradeBook {
  const requests = store.open(Requests);
  const sides = store.open(Sides);

  function requireSides(characterId: string): [Side, Side] {
    const mine = sides.get(characterId);
    const theirs = mine && sides.get(mine.partnerId);
    if (!mine || !theirs) throw new Refusal(NoTrade());
    return [mine, theirs];
  }

  function withdrawRequest(characterId: string): void {
    if (requests.delete(characterId)) clock.cancel(RequestLapses, characterId);
  }

  return {
    require: requireSides,
    withdrawRequest,
    partnerOf: (characterId) => sides.get(characterId)?.partnerId,
    open(characterId, partnerId): void {
      const tradeId = random.id();
      const empty = { tradeId, revision: tradeId, money: 0, stacks: [], isConfirmed: false };
      const characterIds = [characterId, partnerId];
      characterIds.forEach(withdrawRequest);
      sides.put({ ...empty, id: characterId, partnerId });
      sides.put({ ...empty, id: partnerId, partnerId: characterId });
      events.publish(TradeOpened, { tradeId, characterIds });
    },
    revise(side): void {
      const [, theirs] = requireSides(side.id);
      const revision = random.id();
      for (const each of [side, theirs]) sides.put({ ...each, revision, isConfirmed: false });
    },
    cancel(characterId): void {
      store.transact('commerce.cancel', () => {
        withdrawRequest(characterId);
        const side = sides.get(characterId);
        if (!side) return;
        const characterIds = [characterId, side.partnerId];
        for (const id of characterIds) sides.delete(id);
        events.publish(TradeCancelled, { tradeId: side.tradeId, characterIds });
        notices.toast({ characterIds }, Cancelled());
      });
    },
  };
}
