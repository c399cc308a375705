import { defineMessage } from '@applejack/core';

export const NeedsPostgres = defineMessage(
  'travel.needs-postgres',
  'Travel needs the worlds to share a PostgreSQL database, and this one is on SQLite. Its owner can set storage.url and run "applejack migrate".',
);
export const UnknownRoute = defineMessage('travel.unknown-route', 'There is no such route.');
export const SameWorld = defineMessage('travel.same-world', 'That route leads to this same world.');
export const UnknownWorld = defineMessage<{ world: string }>(
  'travel.unknown-world',
  'No world called {world} has been started on this database.',
);
export const NoArrival = defineMessage<{ place: string }>(
  'travel.no-arrival',
  'The route ends at "{place}", which that world does not have.',
);
export const TooMuchLuggage = defineMessage(
  'travel.too-much-luggage',
  'You carry too much to travel. Leave some of it behind.',
);
export const NotUnderWay = defineMessage(
  'travel.not-under-way',
  'That character has no journey from here to call off.',
);
export const CalledOff = defineMessage('travel.called-off', 'The journey was called off.');
export const TooLate = defineMessage('travel.too-late', 'It was too late to call off the journey.');
export const CouldNotLand = defineMessage(
  'travel.could-not-land',
  'That world could not take you in. Try again later.',
);
export const Twin = defineMessage(
  'travel.twin',
  'Another world has a copy of this character, and only one of them can travel.',
);
export const Outdated = defineMessage(
  'travel.outdated',
  'This character is being brought up to date. Try again in a moment.',
);
export const NoAddress = defineMessage<{ world: string }>(
  'travel.no-address',
  'The world {world} has no public address. Its owner can set travel.address.',
);
export const Title = defineMessage('travel.title', 'Travel');
export const DepartLabel = defineMessage('travel.depart-label', 'Set off');
export const Fare = defineMessage<{ fare: number }>('travel.fare', 'Fare: ${fare}');
export const Free = defineMessage('travel.free', 'No fare');
export const Hint = defineMessage(
  'travel.hint',
  'You take your money, your jobs and all that you carry. Homes, vehicles and your claim box wait for you here.',
);
export const NameLabel = defineMessage(
  'travel.name-label',
  'Your name is taken there. Another to go by',
);
