import { defineContentKind, defineService, type EntryOf, type Text } from '@applejack/core';
import { z } from 'zod';
import { FieldValue, type FieldValues } from './contracts/fields.ts';
import { MAX_FIELD_LENGTH } from './internal/limits.ts';

const Label = z.string().min(1).max(64);

/** What a town asks about each character besides its name, such as an age. */
export const CharacterFieldKind = defineContentKind({
  name: 'characters.fields',
  schema: z.object({
    label: Label,
    kind: z.enum(['text', 'paragraph', 'number', 'select', 'checkbox']).default('text'),
    options: z
      .array(z.object({ value: Label, label: Label }))
      .max(100)
      .default([])
      .describe('For a select'),
    min: z.int().optional().describe('The least number, or the shortest text'),
    max: z
      .int()
      .optional()
      .describe(`The greatest number, or the longest text, up to ${MAX_FIELD_LENGTH}`),
    default: FieldValue.optional().describe('What a character has while none is given'),
    isRequired: z.boolean().default(false),
    isPublic: z.boolean().default(false).describe('Shown to those who look at the character'),
    isFixed: z.boolean().default(false).describe('The player cannot change it once it is given'),
    order: z.number().default(100).describe('The lowest comes first'),
  }),
});

/** The definition of a field. */
export type CharacterField = EntryOf<typeof CharacterFieldKind>;

/** What is filled in about characters. A value whose field is gone is kept, and left out until it returns. */
export interface CharacterFields {
  /** By the field's id, with the defaults. A field that has neither is absent. */
  of(characterId: string): FieldValues;
  /** The public ones that have a value, for people to read. */
  shownOf(characterId: string): readonly { readonly label: Text; readonly value: Text }[];
  /** The required fields that have no value, as when a script made the character with only a name. */
  missingFrom(characterId: string): readonly CharacterField[];
  /** Changes those that are given, fixed or not. Throws a `Refusal` for a value that does not fit. */
  set(characterId: string, values: FieldValues): void;
}
export const CharacterFields = defineService<CharacterFields>('CharacterFields');
