import { defineMessage, type Text } from '@applejack/core';

export const UnknownCharacter = defineMessage('characters.unknown', 'There is no such character.');
export const NoAccount = defineMessage(
  'characters.no-account',
  "Only a player's account can have characters.",
);
export const InvalidName = defineMessage(
  'characters.invalid-name',
  'A name is 1 to 64 letters, digits, spaces, hyphens, apostrophes, dots and underscores, with at least one letter or digit.',
);
export const NameTaken = defineMessage<{ name: string }>(
  'characters.name-taken',
  'There is already a character called "{name}".',
);
export const TooMany = defineMessage<{ max: number }>(
  'characters.too-many',
  'An account can have {max, plural, one {# character} other {# characters}} at most.',
);
export const InvalidAmount = defineMessage(
  'characters.invalid-amount',
  'An amount of health is a number above 0.',
);
export const Downed = defineMessage('characters.downed', 'You cannot do that while you are down.');
export const HealthLabel = defineMessage('characters.health', 'Health');
export const AwaitingRespawn = defineMessage(
  'characters.awaiting-respawn',
  'You are down, and will be back on your feet shortly.',
);
export const NotDowned = defineMessage('characters.not-downed', 'They are not down.');
export const InvalidDescription = defineMessage<{ max: number }>(
  'characters.invalid-description',
  'A description is plain text of {max} characters at most.',
);
export const SpeakingTooFast = defineMessage(
  'characters.speaking-too-fast',
  'You are sending too much, too fast. Wait a moment.',
);
export const DownedLabel = defineMessage('characters.downed-label', 'Downed');
export const OptionsTitle = defineMessage('characters.options-title', 'Options');
export const CharacterTitle = defineMessage('characters.character-title', 'Character');
export const DescriptionLabel = defineMessage(
  'characters.description-label',
  'What others see when they look at you',
);
export const SaveLabel = defineMessage('characters.save-label', 'Save');
export const Saved = defineMessage('characters.saved', 'Saved.');
export const SwitchLabel = defineMessage('characters.switch-label', 'Switch character');
export const LoginHasCharacters = defineMessage(
  'characters.login-has-characters',
  'This login belongs to another account, which has characters. Delete them first, or ask staff for a password to that account.',
);
export const StaysDown = defineMessage('characters.stays-down', 'You are down.');
export const StaysFighting = defineMessage(
  'characters.stays-fighting',
  'You have just been in a fight.',
);
export const StillInWorld = defineMessage<{ name: string }>(
  'characters.still-in-world',
  '{name} cannot leave the town just yet. Play them, or wait a little.',
);
export const CannotDelete = defineMessage<{ reason: Text }>(
  'characters.cannot-delete',
  '{reason} This character cannot be deleted yet.',
);
export const WillStay = defineMessage<{ reason: Text }>(
  'characters.will-stay',
  '{reason} Your character will stay in the town for a while. Leave anyway?',
);
export const LoggedOut = defineMessage(
  'characters.logged-out',
  'Nobody is playing that character.',
);
export const LoggedOutLabel = defineMessage('characters.logged-out-label', 'Logged out');
export const IdleLabel = defineMessage('characters.idle-label', 'Idle. Move or speak to carry on.');
export const NameLooksTaken = defineMessage<{ name: string }>(
  'characters.name-looks-taken',
  'The name "{name}" looks too much like one that is taken.',
);
export const Away = defineMessage('characters.away', 'That character is in another world.');
