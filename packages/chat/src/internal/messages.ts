import { defineMessage, type Phrase } from '@applejack/core';
import type { Channel } from '../contract.ts';

type Line = Record<'name' | 'text' | 'to', string>;

export const DISPLAYS: Record<Channel, (line: Line) => Phrase> = {
  say: defineMessage<Line>('chat.line-say', '{name} says: {text}'),
  me: defineMessage<Line>('chat.line-me', '* {name} {text}'),
  do: defineMessage<Line>('chat.line-do', '* {text} ({name})'),
  whisper: defineMessage<Line>('chat.line-whisper', '{name} whispers: {text}'),
  yell: defineMessage<Line>('chat.line-yell', '{name} yells: {text}'),
  ooc: defineMessage<Line>('chat.line-ooc', '(Out of character) {name}: {text}'),
  advert: defineMessage<Line>('chat.line-advert', '(Advert) {name}: {text}'),
  radio: defineMessage<Line>('chat.line-radio', '(Radio) {name}: {text}'),
  pm: defineMessage<Line>('chat.line-pm', '(Private) {name} to {to}: {text}'),
  // It starts unlike any /me, so that a roll cannot be forged.
  roll: defineMessage<Line>('chat.line-roll', '(Dice) {name} rolls {text}'),
};

export const InvalidText = defineMessage<{ max: number }>(
  'chat.invalid-text',
  'Write one line of 1 to {max, number} characters.',
);
export const TooSoon = defineMessage<{ seconds: number }>(
  'chat.too-soon',
  'Wait {seconds, plural, one {# second} other {# seconds}} before you do that again.',
);
export const NoRadio = defineMessage('chat.no-radio', 'Go on duty in a job to use its radio.');
export const NotOnline = defineMessage('chat.not-online', 'They are not in the world right now.');
export const Advert = defineMessage('chat.advert', 'Advert');

export const UnknownAlias = defineMessage<{ alias: string }>(
  'chat.unknown-alias',
  'There is no command /{alias}. Type /help for a list.',
);
export const Usage = defineMessage<{ usage: string }>(
  'chat.usage',
  'Type it as {usage}. Put quotes around what has spaces in it.',
);
export const UnknownName = defineMessage<{ name: string }>(
  'chat.unknown-name',
  'Nobody is called "{name}".',
);
export const AmbiguousName = defineMessage<{ short: string; long: string }>(
  'chat.ambiguous-name',
  'That could be "{short}" or "{long}". Put quotes around the name.',
);
export const HelpLine = defineMessage<{ usage: string; description: Phrase }>(
  'chat.help-line',
  '{usage}: {description}',
);
export const NotAnAmount = defineMessage<{ text: string; step: number }>(
  'chat.not-an-amount',
  '"{text}" is not an amount. Type just the number, in steps of ${step, number}.',
);
