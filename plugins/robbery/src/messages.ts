import { defineMessage, phrase, type Phrase, type Text } from '@applejack/core';
import { placeLabel, type World } from '@applejack/world';
import type { Target } from './content.ts';

export const clerkName = ({ id, clerk }: Target): Phrase =>
  phrase(`robbery.content.${id}.clerk`, clerk.name);
export const shopName = (world: World, name: string): Phrase =>
  placeLabel(world.place(name) ?? { name, label: name });

export const HoldUp = defineMessage('robbery.hold-up-label', 'Hold up the shop');
export const Ask = defineMessage<{ seconds: number }>(
  'robbery.ask',
  'The police will be called, and you will be wanted. You must stay for {seconds} seconds, with your weapon in your hand. Go ahead?',
);
export const Unknown = defineMessage('robbery.unknown', 'There is no such shop to hold up.');
export const Unarmed = defineMessage('robbery.unarmed', 'You need a weapon in your hand.');
export const OnDuty = defineMessage(
  'robbery.on-duty',
  'You cannot rob a shop while you are on duty with the police.',
);
export const TooFewPolice = defineMessage<{ count: number }>(
  'robbery.too-few-police',
  'A hold-up needs police to answer it: at least {count} on duty.',
);
export const TillEmpty = defineMessage(
  'robbery.till-empty',
  'This shop was held up not long ago. Its till is empty.',
);
export const LieLow = defineMessage(
  'robbery.lie-low',
  'You held up a shop not long ago. Lie low for a while.',
);
export const Emptying = defineMessage(
  'robbery.emptying',
  'The till is being emptied. Stay in the shop',
);
export const Plea = defineMessage('robbery.plea', 'All right, all right! I am opening the till!');
export const Grounds = defineMessage<{ place: Text }>('robbery.grounds', 'Armed robbery: {place}');
export const Alert = defineMessage<{ place: Text; name: string }>(
  'robbery.alert',
  'Hold-up: {place}! {name} is armed, and wanted. Follow the red marker.',
);
export const Escaping = defineMessage<{ name: string }>(
  'robbery.escaping',
  'The hold-up is over. The marker follows {name} for a short while.',
);
export const AtShop = defineMessage<{ place: Text }>('robbery.at-shop', 'Hold-up: {place}');
export const Suspect = defineMessage<{ name: string }>('robbery.suspect', 'Suspect: {name}');
export const GotIt = defineMessage<{ amount: number }>(
  'robbery.got-it',
  'You have a bag with ${amount}. Get away, and lie low until you can open it.',
);
export const HandsFull = defineMessage('robbery.hands-full', 'Make room for the bag first.');
export const Failed = defineMessage(
  'robbery.failed-notice',
  'The hold-up has failed, and you got nothing.',
);
export const LootTitle = defineMessage('robbery.loot-title', 'Stolen cash');
export const Carrying = defineMessage<{ amount: number }>(
  'robbery.carrying',
  'You carry ${amount} of stolen cash.',
);
export const Worth = defineMessage<{ amount: number }>('robbery.worth', '${amount}');
export const Open = defineMessage('robbery.open-label', 'Open the bag');
export const NoLoot = defineMessage('robbery.no-loot', 'You carry no stolen cash.');
export const StillHot = defineMessage('robbery.still-hot', 'It is too soon to spend this cash.');
export const Wanted = defineMessage('robbery.wanted', 'You cannot open it while you are wanted.');
export const Recovered = defineMessage<{ amount: number; reward: number }>(
  'robbery.recovered',
  '${amount} of stolen cash went back to its shop. Your reward is ${reward}.',
);
export const RewardReason = defineMessage('robbery.reward-reason', 'Reward for recovered cash');
export const CannotTravel = defineMessage(
  'robbery.cannot-travel',
  'You cannot leave town with stolen takings.',
);
