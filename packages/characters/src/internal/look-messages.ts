import { defineMessage, phrase, type Text } from '@applejack/core';

export const PART_LABELS = {
  skin: phrase('characters.part-skin', 'Skin'),
  hair: phrase('characters.part-hair', 'Hair'),
  hairStyle: phrase('characters.part-hair-style', 'Hair style'),
  top: phrase('characters.part-top', 'Top'),
  bottom: phrase('characters.part-bottom', 'Trousers'),
};

export const NotInPalette = defineMessage<{ part: Text; choices: string }>(
  'characters.not-in-palette',
  '{part}: choose one of {choices}.',
);

export const HAIR_STYLES = {
  short: phrase('characters.hair-short', 'Short'),
  long: phrase('characters.hair-long', 'Long'),
  bun: phrase('characters.hair-bun', 'Bun'),
  bald: phrase('characters.hair-bald', 'Bald'),
};

export const AppearanceTitle = defineMessage('characters.appearance-title', 'Appearance');
