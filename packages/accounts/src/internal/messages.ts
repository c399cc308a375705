import { defineMessage } from '@applejack/core';

export const UnknownAccount = defineMessage('accounts.unknown', 'There is no such account.');
export const NoAccount = defineMessage('accounts.no-account', 'Log in as a player first.');
export const UnknownRole = defineMessage<{ role: string; roles: string }>(
  'accounts.unknown-role',
  'There is no role "{role}". The roles are {roles}.',
);
export const AlwaysPlayer = defineMessage(
  'accounts.always-player',
  'Every account has the player role.',
);
export const OwnersOnly = defineMessage(
  'accounts.owners-only',
  'Only an owner may make or unmake an owner.',
);
export const InvalidName = defineMessage(
  'accounts.invalid-name',
  'A name is 1 to 64 letters, digits, spaces, hyphens, apostrophes, dots and underscores, with at least one letter or digit.',
);
export const InvalidPassword = defineMessage<{ min: number; max: number }>(
  'accounts.invalid-password',
  'A password is {min} to {max} characters long.',
);
export const NameTaken = defineMessage<{ name: string }>(
  'accounts.name-taken',
  'The name "{name}" is taken.',
);
export const WrongCredentials = defineMessage(
  'accounts.wrong-credentials',
  'The name or the password is wrong.',
);
export const IdentityTaken = defineMessage(
  'accounts.identity-taken',
  'That login is linked to another account.',
);
