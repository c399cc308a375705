import { defineMessage, phrase, type Phrase } from '@applejack/core';

export const UnknownPlace = defineMessage<{ name: string }>(
  'world.unknown-place',
  'There is no place "{name}".',
);
export const NotThere = defineMessage<{ place: Phrase | string }>(
  'world.not-there',
  'You need to be at {place} for that.',
);
export const DoneAt = defineMessage<{ place: Phrase }>('world.done-at', 'This is done at: {place}');
export const GoThere = defineMessage('world.go-there', 'Go there');
export const OutOfReach = defineMessage('world.out-of-reach', 'They are not within reach.');
export const Blocked = defineMessage('world.blocked', 'That spot is in a wall or off the map.');
export const TooManyInstances = defineMessage(
  'world.too-many-instances',
  'The world has no room for another instance.',
);
export const UnknownInstance = defineMessage<{ instance: string }>(
  'world.unknown-instance',
  'There is no instance "{instance}".',
);
export const MovedByEngine = defineMessage(
  'world.moved-by-engine',
  'In this town, characters move in the game engine. Walk there in the game.',
);
export const Carried = defineMessage('world.carried', 'A passenger moves with its carrier.');
export const NoPath = defineMessage('world.no-path', 'There is no way to walk there from here.');
export const TooFar = defineMessage(
  'world.too-far',
  'That is too far to find the way in one go. Walk part of it first.',
);
export const CannotMove = defineMessage('world.cannot-move', 'You cannot move right now.');
export const Full = defineMessage('world.full', 'The world has no room for another character.');
export const ThingOutOfReach = defineMessage('world.not-within-reach', 'That is not within reach.');
export const CannotCarry = defineMessage('world.cannot-carry', 'They cannot be taken along.');
export const NotInWorld = defineMessage<{ characterId: string }>(
  'world.not-in-world',
  'The character {characterId} is not in the world.',
);
export const Busy = defineMessage('world.busy', 'You are busy with something else.');
export const NothingToCancel = defineMessage(
  'world.nothing-to-cancel',
  'You are not working on anything.',
);
export const CannotCancel = defineMessage('world.cannot-cancel', 'You cannot stop that halfway.');
export const OutOfSight = defineMessage('world.out-of-sight', 'You cannot see them from here.');
export const LookAt = defineMessage('world.look-at', 'Look at them');
export const Yourself = defineMessage('world.yourself', 'You');

/** A place's label, for translation. */
export function placeLabel({ name, label }: { name: string; label: string }): Phrase {
  return phrase(`world.places.${name}`, label);
}

/** A building's label, for translation. */
export function buildingLabel({ name, label }: { name: string; label: string }): Phrase {
  return phrase(`world.buildings.${name}`, label);
}

/** A door's label, for translation. Its copies in instances share it. */
export function doorLabel({ id, label }: { id: string; label: string }): Phrase {
  return phrase(`world.doors.${id.replace(/@.*/s, '')}`, label);
}
export const MapTitle = defineMessage('world.map-title', 'Map');
export const BusyTitle = defineMessage('world.busy-title', 'Busy');
export const CancelLabel = defineMessage('world.cancel-label', 'Cancel');
export const Waypoint = defineMessage('world.waypoint', 'Waypoint');
export const MarkIt = defineMessage('world.mark-it', 'Set a waypoint');
export const Unmark = defineMessage('world.unmark', 'Clear the waypoint');
export const Talk = defineMessage('world.talk-label', 'Talk');
export const NothingToSay = defineMessage('world.nothing-to-say', 'They have nothing to say.');
export const CannotSpectate = defineMessage(
  'world.cannot-spectate',
  'You can only watch someone else who is in the world, and is not spectating.',
);
export const StillSpectating = defineMessage(
  'world.spectating',
  'You cannot do that while spectating.',
);
export const SpectatingLabel = defineMessage('world.spectating-label', 'Spectating');
