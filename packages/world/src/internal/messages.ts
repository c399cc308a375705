import { defineMessage, type Phrase } from '@applejack/core';

export const UnknownPlace = defineMessage<{ name: string }>(
  'world.unknown-place',
  'There is no place "{name}".',
);
export const NotThere = defineMessage<{ place: Phrase | string }>(
  'world.not-there',
  'You need to be at {place} for that.',
);
export const OutOfReach = defineMessage('world.out-of-reach', 'They are not within reach.');
export const Blocked = defineMessage('world.blocked', 'That spot is in a wall or off the map.');
export const NoPath = defineMessage('world.no-path', 'There is no way to walk there from here.');
export const TooFar = defineMessage(
  'world.too-far',
  'That is too far to find the way in one go. Walk part of it first.',
);
export const CannotMove = defineMessage('world.cannot-move', 'You cannot move right now.');
export const Full = defineMessage('world.full', 'The world has no room for another character.');
