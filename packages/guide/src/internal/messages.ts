import { defineMessage, phrase, type Phrase, type Text } from '@applejack/core';
import type { Step } from '../content.ts';

export const Title = defineMessage('guide.title', 'Getting started');
export const HideLabel = defineMessage('guide.hide-label', 'Hide the guide');
export const ShowLabel = defineMessage('guide.show-label', 'Show the guide');
export const GoTo = defineMessage<{ place: Text }>('guide.go-to', 'Go to {place}');
export const ShortcutLabel = defineMessage<{ action: Text; subject: Text }>(
  'guide.shortcut-label',
  '{action}: {subject}',
);
export const HowToWalk = defineMessage(
  'guide.how-to-walk',
  'WASD walks and Shift runs. In a browser, a tap or a click walks too.',
);
export const AllDone = defineMessage('guide.all-done', 'You are all set.');

type Words = Record<'window' | 'shortcut' | 'hint' | 'tip', Phrase | undefined> & { label: Phrase };

/** A step's words, for translation. */
export function wordsOf({ id, label, window, shortcut, hint, tip }: Step): Words {
  const word = (field: string, text: string): Phrase => phrase(`guide.steps.${id}.${field}`, text);
  return {
    label: word('label', label),
    window: window && word('window', window.label),
    shortcut: shortcut && word('shortcut', shortcut.label),
    hint: hint === undefined ? undefined : word('hint', hint),
    tip: tip === undefined ? undefined : word('tip', tip),
  };
}
