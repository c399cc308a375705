import { defineMessage, type Text } from '@applejack/core';

type Priced = Record<'amount', number>;
type OfDoor = Record<'door', Text>;

export const UnknownDoor = defineMessage<{ doorId: string }>(
  'property.unknown-door',
  'There is no door "{doorId}".',
);
export const NoDoorInReach = defineMessage('property.no-door', 'There is no door within reach.');
export const NotForSale = defineMessage('property.not-for-sale', 'That door is not for sale.');
export const TooMany = defineMessage<{ max: number }>(
  'property.too-many',
  'Your characters together can own {max, plural, one {# property} other {# properties}} at most.',
);
export const CannotAfford = defineMessage<Priced>(
  'property.cannot-afford',
  'You need ${amount, number} in cash.',
);
export const NotOwner = defineMessage('property.not-owner', 'That door is not yours.');
export const Unowned = defineMessage('property.unowned', 'Nobody owns that door.');
export const NoKey = defineMessage('property.no-key', 'You have no key to that door.');
export const OwnerHasKey = defineMessage('property.owner-has-key', 'The owner always has a key.');
export const UnknownKeyholder = defineMessage<{ id: string }>(
  'property.unknown-keyholder',
  'There is no "{id}" to give a key to.',
);
export const TooManyKeys = defineMessage<{ max: number }>(
  'property.too-many-keys',
  'A door has {max, plural, one {# key} other {# keys}} at most.',
);
export const NotLocked = defineMessage('property.not-locked', 'That door is not locked.');
export const NoLockpick = defineMessage('property.no-lockpick', 'You need a lockpick.');

export const Bought = defineMessage<OfDoor>('property.bought', '{door} is yours.');
export const KeyGiven = defineMessage<OfDoor>(
  'property.key-given',
  'You can now lock and unlock {door}.',
);
export const TaxPaid = defineMessage<OfDoor & Priced>(
  'property.tax-paid',
  'You paid ${amount, number} in tax on {door}.',
);
export const Lost = defineMessage<OfDoor>(
  'property.lost',
  'You have lost {door}. Anything in its stash has been sent to you.',
);
export const Snapped = defineMessage('property.snapped', 'Your lockpick snaps.');
export const Picked = defineMessage('property.picked', 'The lock gives.');
export const Picking = defineMessage('property.picking', 'Picking the lock');

export const ForSale = defineMessage<Priced>('property.for-sale', 'For sale: ${amount, number}');
export const OwnedBy = defineMessage<{ owner: Text }>('property.owned-by', 'Owner: {owner}');
export const BuyLabel = defineMessage<Priced & { tax: number }>(
  'property.buy-label',
  'Buy for ${amount, number} (${tax, number} tax a payday)',
);
export const LockLabel = defineMessage('property.lock-label', 'Lock');
export const UnlockLabel = defineMessage('property.unlock-label', 'Unlock');
export const PickLabel = defineMessage('property.pick-label', 'Pick the lock');
export const ManageLabel = defineMessage('property.manage-label', 'Share or sell');
export const StashLabel = defineMessage('property.stash-label', 'Stash');
export const OpenLabel = defineMessage('property.open-label', 'Open');

export const PurchaseReason = defineMessage('property.reasons.purchase', 'Property bought');
export const SaleReason = defineMessage('property.reasons.sale', 'Property sold');
export const TaxReason = defineMessage('property.reasons.tax', 'Property tax');

export const KeyTaken = defineMessage<OfDoor>(
  'property.key-taken',
  'You can no longer lock and unlock {door}.',
);
export const Forced = defineMessage<OfDoor>('property.forced', 'Someone has forced {door} open.');
export const Sold = defineMessage<OfDoor & Priced>(
  'property.sold',
  'You sold {door} for ${amount, number}.',
);
export const NotAtDoor = defineMessage('property.not-at-door', 'You need to be at the door.');
export const BuyQuestion = defineMessage<OfDoor & Priced & { tax: number }>(
  'property.buy-question',
  'Buy {door} for ${amount, number}? The tax is ${tax, number} a payday.',
);
export const SellQuestion = defineMessage<OfDoor & Priced>(
  'property.sell-question',
  'Sell {door} for ${amount, number}? Anything in its stash will be sent to you.',
);
export const PickQuestion = defineMessage<OfDoor>(
  'property.pick-question',
  'Pick the lock of {door}? Your lockpick may snap.',
);

export const PropertyTitle = defineMessage('property.title', 'Property');
export const Terms = defineMessage<{ limit: number; paydays: number }>(
  'property.rules',
  'Buy a home at its door. Your characters together may own {limit, number}. Tax is due each payday, or once in {paydays, number} paydays while you are away. If you cannot pay it, you lose the home.',
);
export const ForSaleHeading = defineMessage('property.for-sale-heading', 'For sale');
export const NoneOwned = defineMessage('property.none-owned', 'You own no property.');
export const OpenDoorPanelLabel = defineMessage('property.details-label', 'Manage');
export const SoldAtDoor = defineMessage(
  'property.sold-at-door',
  'It is locked, unlocked and sold at its door.',
);
export const OwnerLabel = defineMessage('property.owner-label', 'Owner');
export const OnTheMarket = defineMessage('property.on-the-market', 'For sale');
export const TheTown = defineMessage('property.the-town', 'The town');
export const TaxLabel = defineMessage('property.tax-label', 'Tax');
export const EachPayday = defineMessage<Priced>(
  'property.each-payday',
  '${amount, number} a payday',
);
export const BuyForLabel = defineMessage<Priced>(
  'property.buy-for-label',
  'Buy for ${amount, number}',
);
export const SellLabel = defineMessage<Priced>('property.sell-label', 'Sell for ${amount, number}');
export const HasAccessTitle = defineMessage('property.has-access', 'Has access');
export const CouldHaveAccessTitle = defineMessage(
  'property.could-have-access',
  'Could have access',
);
export const Nobody = defineMessage('property.nobody-else', 'Nobody else.');
export const KeyholderKind = defineMessage<{ kind: string }>(
  'property.keyholder-kind',
  '{kind, select, character {Character} job {Job} other {Group}}',
);
export const RemoveLabel = defineMessage('property.remove-label', 'Remove');
export const LetInLabel = defineMessage('property.let-in-label', 'Let in');
