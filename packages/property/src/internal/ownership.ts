import { Refusal, type Phrase } from '@applejack/core';
import { doorLabel } from '@applejack/world';
import {
  BuyingProperty,
  LosingProperty,
  PropertyBought,
  PropertyLost,
  PropertySold,
  SellingProperty,
} from '../contract.ts';
import type { Properties, Property } from '../services.ts';
import type { Deps } from './deps.ts';
import { tellKeyholders } from './keyholders.ts';
import { tellOfLoss } from './losses.ts';
import { Bought, CannotAfford, KeyTaken, NotForSale, TooMany, Unowned } from './messages.ts';
import { PURCHASE, SALE, createPrices } from './prices.ts';
import { propertyOf } from './register.ts';
import { createStashes } from './stashes.ts';
import { Deeds, Keys, Locks, type Deed } from './tables.ts';

export interface Ownership extends Pick<Properties, 'buy' | 'sell' | 'evict'> {
  readonly whyNotBuy: (characterId: string, property: Property) => Phrase | undefined;
  /** Leaves the property as if it had never been bought. Its stash must be empty. */
  readonly erase: (deed: Deed) => void;
}

export function createOwnership(deps: Deps): Ownership {
  const { characters, economy, events, notices, properties, settings, store } = deps;
  const deeds = store.open(Deeds);
  const keys = store.open(Keys);
  const locks = store.open(Locks);
  const prices = createPrices(deps);
  const stashes = createStashes(deps);
  const { maxOwned } = settings;

  function whyNotBuy(characterId: string, property: Property): Phrase | undefined {
    if (!property.isForSale) return NotForSale();
    const owned = characters
      .ofAccount(characters.require(characterId).accountId)
      .flatMap(({ id }) => properties.ownedBy(id));
    if (owned.length >= maxOwned) return TooMany({ max: maxOwned });
    const price = prices.priceOf(characterId, property);
    return economy.cashOf(characterId) < price ? CannotAfford({ amount: price }) : undefined;
  }

  function requireDeed({ id }: Property): Deed {
    const deed = deeds.get(id);
    if (!deed) throw new Refusal(Unowned());
    return deed;
  }

  function revokeKeys(deed: Deed): void {
    const rows = keys.find('property', deed.id);
    const revoke = (): void => rows.forEach(({ id }) => keys.delete(id));
    const door = propertyOf(properties, deed)?.doors[0];
    if (!door) {
      revoke();
      return;
    }
    const keyholders = rows.map(({ keyholder }) => keyholder);
    const news = KeyTaken({ door: doorLabel(door) });
    tellKeyholders(deps, { doorId: door.id, keyholders, news }, revoke);
  }

  function erase(deed: Deed): void {
    stashes.remove(deed);
    revokeKeys(deed);
    locks.delete(deed.id);
    deeds.delete(deed.id);
  }

  return {
    whyNotBuy,
    erase,

    buy(characterId, doorId): void {
      characters.require(characterId);
      const property = properties.require(doorId);
      const reason = whyNotBuy(characterId, property);
      if (reason) throw new Refusal(reason);
      const { id, doors } = property;
      const price = prices.priceOf(characterId, property);
      const deal = { propertyId: id, characterId, amount: price };
      store.transact(PURCHASE, () => {
        events.propose(BuyingProperty, deal);
        if (price) economy.charge(characterId, price, PURCHASE);
        locks.delete(id);
        deeds.put({
          id,
          ownerId: characterId,
          pricePaid: price,
          doorIds: doors.map((door) => door.id),
          stashKey: stashes.create(property),
        });
        events.publish(PropertyBought, deal);
        notices.toast({ characterId }, Bought({ door: doorLabel(doors[0]) }), 'success');
      });
    },

    sell(doorId): void {
      const property = properties.require(doorId);
      const deed = requireDeed(property);
      const refund = prices.refundOf(deed.ownerId, property);
      const deal = { propertyId: deed.id, characterId: deed.ownerId, amount: refund };
      store.transact(SALE, () => {
        events.propose(SellingProperty, deal);
        stashes.sendToOwner(deed, SALE);
        erase(deed);
        if (refund) economy.pay(deed.ownerId, refund, SALE);
        events.publish(PropertySold, deal);
      });
    },

    evict(doorId, reason): void {
      const property = properties.require(doorId);
      const deed = requireDeed(property);
      const loss = { propertyId: deed.id, characterId: deed.ownerId, reason };
      store.transact('property.eviction', () => {
        events.propose(LosingProperty, loss);
        stashes.sendToOwner(deed, 'property.eviction');
        erase(deed);
        events.publish(PropertyLost, loss);
        tellOfLoss(deps, deed.ownerId, property.doors[0]);
      });
    },
  };
}
