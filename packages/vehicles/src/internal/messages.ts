import { defineMessage } from '@applejack/core';

export const UnknownModel = defineMessage<{ model: string }>(
  'vehicles.unknown-model',
  'No vehicle "{model}" is on sale.',
);

export const TooMany = defineMessage<{ max: number }>(
  'vehicles.too-many',
  'You can own {max, plural, one {# vehicle} other {# vehicles}} at most.',
);
