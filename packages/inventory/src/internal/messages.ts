import { defineMessage, type Text } from '@applejack/core';

export const UnknownStack = defineMessage('inventory.unknown-stack', 'That item is not there.');
export const UnknownContainer = defineMessage(
  'inventory.unknown-container',
  'There is no such container.',
);
export const NoAccess = defineMessage('inventory.no-access', 'You cannot get at that.');
export const NotCarried = defineMessage('inventory.not-carried', 'You are not carrying that.');
export const GiveToSelf = defineMessage(
  'inventory.give-to-self',
  'Choose someone else to give it to.',
);
export const ClaimsOnly = defineMessage(
  'inventory.claims-only',
  'You can only take things out of a claim box.',
);
export const NotEnough = defineMessage('inventory.not-enough', 'There are not that many.');
export const NoRoom = defineMessage('inventory.no-room', 'There is no room for that.');
export const NoSuchSlot = defineMessage('inventory.no-such-slot', 'There is no such slot.');
export const SlotTaken = defineMessage('inventory.slot-taken', 'Something else is in that slot.');
export const StackFull = defineMessage('inventory.stack-full', 'One stack cannot hold that many.');
export const Unlike = defineMessage('inventory.unlike', 'Those do not stack together.');
export const NothingLeft = defineMessage(
  'inventory.nothing-left',
  'A split must leave at least one behind.',
);
export const BagInItself = defineMessage(
  'inventory.bag-in-itself',
  'A bag cannot go inside itself.',
);
export const NotEmpty = defineMessage('inventory.not-empty', 'Empty it first.');
export const Spoiled = defineMessage<{ item: Text }>('inventory.spoiled', '{item} has spoiled.');

export const TooHeavy = defineMessage<{ max: number }>(
  'inventory.too-heavy',
  'That is too heavy. The limit is {max, number} kg.',
);
export const TooDeep = defineMessage<{ max: number }>(
  'inventory.too-deep',
  'Bags go {max, number} deep at most.',
);
export const OverCarryLimit = defineMessage<{ item: Text; max: number }>(
  'inventory.carry-limit',
  '{item}: nobody may carry more than {max, number}.',
);
export const TooManyStacks = defineMessage<{ max: number }>(
  'inventory.too-many-stacks',
  'That would make more than {max, number} stacks at once.',
);
export const InvalidCount = defineMessage<{ max: number }>(
  'inventory.invalid-count',
  'A count is a whole number from 1 to {max, number}.',
);
export const InvalidReason = defineMessage<{ max: number }>(
  'inventory.invalid-reason',
  'A change to items needs a reason of 1 to {max, number} characters.',
);
export const InvalidMetadata = defineMessage<{ length: number; depth: number }>(
  'inventory.invalid-metadata',
  'Metadata is a JSON object of at most {length, number} characters, nested at most {depth, number} levels deep.',
);
export const InvalidContainer = defineMessage<{ max: number }>(
  'inventory.invalid-container',
  'A container needs a kind such as "auction.escrow", a key of 1 to 100 characters, 1 to {max, number} slots, and no negative weight limit.',
);
export const SentToClaimBox = defineMessage<{ item: Text }>(
  'inventory.sent-to-claim-box',
  '{item} is waiting in your claim box, as you could not take it.',
);
export const PileLabel = defineMessage('inventory.pile', 'Pile of items');
export const StackLabel = defineMessage<{ item: Text; count: number }>(
  'inventory.stack',
  '{count, plural, =1 {{item}} other {{item} × #}}',
);
export const TakeLabel = defineMessage<{ stack: Text }>('inventory.take', 'Pick up {stack}');
export const LookThrough = defineMessage('inventory.look-through', 'Look through it');
export const ClaimBoxFull = defineMessage(
  'inventory.claim-box-full',
  'The claim box is full. Take something out of it first.',
);
export const TooManyPiles = defineMessage<{ max: number }>(
  'inventory.too-many-piles',
  'You have left {max, plural, one {# pile} other {# piles}} lying around. Pick one up, or drop this on a pile.',
);
export const Detailed = defineMessage<{ item: Text; detail: Text }>(
  'inventory.detailed',
  '{item}: {detail}',
);
export const Given = defineMessage<{ name: string; stack: Text }>(
  'inventory.given',
  '{name} gave you {stack}.',
);

export const InventoryTitle = defineMessage('inventory.title', 'Inventory');
export const CarriedTitle = defineMessage('inventory.carried-title', 'Carried');
export const ContainerTitle = defineMessage('inventory.container-title', 'Container');
export const ClaimBoxTitle = defineMessage('inventory.claim-box-title', 'Claim box');
export const Weight = defineMessage<{ weight: number }>(
  'inventory.weight',
  '{weight, number, ::.#} kg',
);
export const WeightOfMax = defineMessage<{ weight: number; max: number }>(
  'inventory.weight-of-max',
  '{weight, number, ::.#} / {max, number, ::.#} kg',
);
export const SpoiledLabel = defineMessage('inventory.spoiled-label', 'spoiled');
export const ChooseHint = defineMessage(
  'inventory.choose-hint',
  'Choose something to use, give or split it.',
);
export const HowMany = defineMessage('inventory.how-many', 'How many');
export const UseLabel = defineMessage('inventory.use-label', 'Use');
export const OpenLabel = defineMessage('inventory.open-label', 'Open');
export const TakeOutLabel = defineMessage('inventory.take-out-label', 'Take');
export const PutInLabel = defineMessage('inventory.put-in-label', 'Put in');
export const PutInBag = defineMessage<{ bag: Text }>('inventory.put-in-bag', 'Put in {bag}');
export const GiveTo = defineMessage<{ name: string }>('inventory.give-to', 'Give to {name}');
export const SplitLabel = defineMessage('inventory.split-label', 'Split');
export const MergeLabel = defineMessage('inventory.merge-label', 'Merge');
export const DropLabel = defineMessage('inventory.drop-label', 'Drop');
export const ClaimLabel = defineMessage('inventory.claim-label', 'Claim');
export const CannotEquip = defineMessage<{ item: Text }>(
  'inventory.cannot-equip',
  '{item} cannot be held or worn.',
);
export const TakeOutFirst = defineMessage(
  'inventory.take-out-first',
  'Take it out of its bag first.',
);
export const NothingToDraw = defineMessage(
  'inventory.nothing-to-draw',
  'You carry nothing to take in hand.',
);
export const DrawItem = defineMessage<{ item: Text }>('inventory.draw-item', 'Draw {item}');
export const PutItemAway = defineMessage<{ item: Text }>(
  'inventory.put-item-away',
  'Put away {item}',
);
export const HoldLabel = defineMessage('inventory.hold-label', 'Hold');
export const WearLabel = defineMessage('inventory.wear-label', 'Wear');
export const PutAwayLabel = defineMessage('inventory.put-away-label', 'Put away');
export const EquippedTitle = defineMessage('inventory.equipped-title', 'Held and worn');
export const LitterNotice = defineMessage<{ minutes: number }>(
  'inventory.litter-notice',
  'What you leave on the ground is cleared away after {minutes, plural, one {# minute} other {# minutes}}.',
);
export const LitterWarning = defineMessage<{ minutes: number }>(
  'inventory.litter-warning',
  'What you left on the ground will be cleared away within {minutes, plural, one {# minute} other {# minutes}}.',
);
export const LitterCaption = defineMessage('inventory.litter-caption', 'Will be cleared away');
