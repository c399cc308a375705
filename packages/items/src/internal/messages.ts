import { defineMessage, type Text } from '@applejack/core';

export const UnknownItem = defineMessage<{ item: string }>(
  'items.unknown',
  'There is no item "{item}".',
);

export const NoEffect = defineMessage<{ item: Text }>('items.no-effect', '{item} cannot be used.');
