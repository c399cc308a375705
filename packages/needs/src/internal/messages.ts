import { defineMessage } from '@applejack/core';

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
