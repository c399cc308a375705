import { defineMessage, type Text } from '@applejack/core';

export const UnknownField = defineMessage<{ id: string }>(
  'characters.unknown-field',
  'Characters have no field called "{id}".',
);
export const Required = defineMessage<{ label: Text }>(
  'characters.field-required',
  '{label}: this must be filled in.',
);
export const Fixed = defineMessage<{ label: Text }>(
  'characters.field-fixed',
  '{label}: this cannot be changed.',
);
export const NotYesOrNo = defineMessage<{ label: Text }>(
  'characters.field-not-yes-or-no',
  '{label}: answer yes or no.',
);
export const NotAnOption = defineMessage<{ label: Text; options: string }>(
  'characters.field-not-an-option',
  '{label}: choose one of {options}.',
);
export const NotANumber = defineMessage<{ label: Text; min: number; max: number }>(
  'characters.field-not-a-number',
  '{label}: give a whole number from {min} to {max}.',
);
export const NotText = defineMessage<{ label: Text; min: number; max: number }>(
  'characters.field-not-text',
  '{label}: write plain text of {min} to {max} characters.',
);
export const Yes = defineMessage('characters.field-yes', 'Yes');
export const No = defineMessage('characters.field-no', 'No');
export const DetailsTitle = defineMessage('characters.details-title', 'About you');
export const DetailsMissing = defineMessage(
  'characters.details-missing',
  'Your character is not finished yet.',
);
