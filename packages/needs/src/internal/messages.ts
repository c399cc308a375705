import { defineMessage, phrase, type Phrase, type Text } from '@applejack/core';
import type { Settings } from './settings.ts';

export const needLabel = ({ kinds }: Settings, need: string): Phrase =>
  phrase(`needs.kinds.${need}`, kinds[need]?.label ?? need);

export const UnknownNeed = defineMessage<{ need: string }>(
  'needs.unknown',
  'There is no need "{need}".',
);
export const InvalidAmount = defineMessage(
  'needs.invalid-amount',
  'An amount of a need is a number above 0.',
);
export const NeedsTitle = defineMessage('needs.title', 'Needs');
export const StaminaLabel = defineMessage('needs.stamina', 'Stamina');
export const NobodyDown = defineMessage('needs.nobody-down', 'Nobody within reach is down.');

export const RunningLow = defineMessage<{ need: string; label: Text }>(
  'needs.running-low',
  '{need, select, hunger {You are hungry.} thirst {You are thirsty.} other {{label} is running low.}}',
);
export const RunOut = defineMessage<{ need: string; label: Text }>(
  'needs.run-out',
  '{need, select, hunger {You are starving. Eat something.} thirst {You are parched. Drink something.} other {{label} has run out.}}',
);
export const Exhausted = defineMessage('needs.exhausted', 'You are out of breath.');
export const NotHurt = defineMessage('needs.not-hurt', 'You are not hurt.');
export const NotNeeded = defineMessage<{ need: string; label: Text }>(
  'needs.not-needed',
  '{need, select, hunger {You are not hungry.} thirst {You are not thirsty.} stamina {You are not tired.} other {{label} is full already.}}',
);
