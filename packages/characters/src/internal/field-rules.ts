import { Refusal, phrase, type ContentRules, type Phrase } from '@applejack/core';
import type { FieldValue } from '../contracts/fields.ts';
import type { CharacterField } from '../fields.ts';
import * as Say from './field-messages.ts';
import { MAX_FIELD_LENGTH } from './limits.ts';

const USUAL_LENGTHS = { text: 100, paragraph: 500 };
const USUAL_LIMIT = 1_000_000_000;
/** Control characters and halves of surrogate pairs. A paragraph may have line breaks. */
const NOT_TEXT = { text: /[\p{Cc}\p{Cs}]/u, paragraph: /(?!\n)[\p{Cc}\p{Cs}]/u };

export const labelOf = ({ id, label }: CharacterField): Phrase =>
  phrase(`characters.fields.${id}.label`, label);

export const optionsOf = ({ id, options }: CharacterField): { value: string; label: Phrase }[] =>
  options.map(({ value, label }) => ({
    value,
    label: phrase(`characters.fields.${id}.options.${value}`, label),
  }));

/** Of a number, or of a text's length. */
export function limitsOf({ kind, min, max }: CharacterField): { min: number; max: number } {
  return kind === 'text' || kind === 'paragraph'
    ? { min: min ?? 0, max: max ?? Math.max(USUAL_LENGTHS[kind], min ?? 0) }
    : { min: min ?? -USUAL_LIMIT, max: max ?? USUAL_LIMIT };
}

/** Why the field cannot hold the value, if it cannot. */
export function whyNot(field: CharacterField, value: FieldValue): Phrase | undefined {
  const { kind, options } = field;
  const { min, max } = limitsOf(field);
  const label = labelOf(field);
  const isWithin = (figure: number): boolean => figure >= min && figure <= max;
  if (kind === 'checkbox')
    return typeof value === 'boolean' ? undefined : Say.NotYesOrNo({ label });
  if (kind === 'select')
    return options.some((option) => option.value === value)
      ? undefined
      : Say.NotAnOption({ label, options: options.map((option) => option.value).join(', ') });
  if (kind === 'number')
    return typeof value === 'number' && Number.isInteger(value) && isWithin(value)
      ? undefined
      : Say.NotANumber({ label, min, max });
  return typeof value === 'string' && isWithin(value.length) && !NOT_TEXT[kind].test(value)
    ? undefined
    : Say.NotText({ label, min: Math.max(min, 1), max });
}

/** A box that is required must be ticked. */
export const isBlank = (value: FieldValue | undefined): boolean =>
  value === undefined || value === '' || value === false;

export const FIELD_RULES: ContentRules<CharacterField> = {
  check(field, report): void {
    const { min, max } = limitsOf(field);
    if (min > max) report.problem(['min'], 'expected no more than max');
    if (field.kind in USUAL_LENGTHS && max > MAX_FIELD_LENGTH)
      report.problem(['max'], `expected ${MAX_FIELD_LENGTH} at most`);
    if ((field.kind === 'select') !== field.options.length > 0)
      report.problem(['options'], 'expected options for a select, and for no other kind');
    const problem = field.default === undefined ? undefined : whyNot(field, field.default);
    if (problem) report.problem(['default'], new Refusal(problem).message);
  },
};
