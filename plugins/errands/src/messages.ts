import { defineMessage, phrase, type Phrase, type Text } from '@applejack/core';

/** A word from content, for translation. */
export const word = (id: string, part: string, text: string): Phrase =>
  phrase(`errands.content.${id}.${part}`, text);

type Leg = Readonly<Record<'load' | 'place', Text>>;

export const Title = defineMessage('errands.title', 'Errands');
export const WorkHere = defineMessage('errands.work-here', 'Paid work');
export const AskForWork = defineMessage('errands.ask-for-work', 'Ask for work');
export const Take = defineMessage('errands.take-label', 'Take it');
export const Rate = defineMessage<{ pay: number; tip: number }>(
  'errands.rate',
  '${pay} for every 100 m, and {tip}% more if you are quick',
);
export const Record = defineMessage<{ completed: number; earned: number }>(
  'errands.record',
  'Errands done: {completed}. Earned: ${earned}.',
);
export const NoWork = defineMessage('errands.no-work', 'There is no such work here just now.');
export const Busy = defineMessage('errands.busy', 'Finish your errand first.');
export const NoErrand = defineMessage('errands.none', 'You have no errand.');
export const NotDriving = defineMessage(
  'errands.not-driving',
  'You need to be at the wheel of a vehicle.',
);
export const Deliver = defineMessage<Leg>('errands.deliver', 'Take {load} to: {place}');
export const Fetch = defineMessage<Leg>('errands.fetch', '{load} is waiting at: {place}');
export const Drive = defineMessage<Leg>('errands.drive', 'Drive your passenger to: {place}');
export const Progress = defineMessage<{ number: number; count: number; pay: number }>(
  'errands.progress-line',
  'Stop {number} of {count} · ${pay}',
);
export const TipFor = defineMessage<{ tip: number }>(
  'errands.tip-for',
  '${tip} tip if you are quick',
);
export const HandOver = defineMessage<{ load: Text }>('errands.hand-over', 'Hand over {load}');
export const PickUp = defineMessage('errands.pick-up', 'Pick up');
export const DropOff = defineMessage('errands.drop-off', 'Drop off your passenger');
export const Customer = defineMessage('errands.customer', 'Customer');
export const Friend = defineMessage('errands.friend', "Your passenger's friend");
export const GiveUp = defineMessage('errands.give-up-label', 'Give up');
export const AskGiveUp = defineMessage(
  'errands.ask-give-up',
  'Give up this errand? You keep what you have been paid.',
);
export const Paid = defineMessage<{ pay: number }>('errands.paid', 'You were paid ${pay}.');
export const Tipped = defineMessage<{ pay: number; tip: number }>(
  'errands.tipped',
  'You were paid ${pay}, and a tip of ${tip} for being quick.',
);
export const Done = defineMessage<{ earned: number }>(
  'errands.done',
  'Errand done, for ${earned} in all. There is more work under Errands.',
);
export const Lost = defineMessage(
  'errands.lost',
  'Your errand went to someone else, since you left the route.',
);
export const Reason = defineMessage('errands.reason', 'Errand');
