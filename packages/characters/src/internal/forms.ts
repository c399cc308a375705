import type { FormField } from '@applejack/core';
import type { FieldValues } from '../contracts/fields.ts';
import { Appearance, type Palette } from '../contracts/looks.ts';
import type { CharacterField } from '../fields.ts';
import { limitsOf, labelOf, optionsOf } from './field-rules.ts';
import { HAIR_STYLES, PART_LABELS } from './look-messages.ts';

const NO_OPTION = { value: '', label: '—' };

/** A field for each part. What the character has stays on offer, though the palette has dropped it. */
export function appearanceForm(palette: Palette, current?: Appearance): FormField[] {
  const offered = <T>(choices: readonly T[], had: T | undefined): readonly T[] =>
    had === undefined || choices.includes(had) ? choices : [...choices, had];
  return Appearance.keyof().options.map((part) => ({
    name: part,
    within: 'appearance',
    label: PART_LABELS[part],
    kind: 'select',
    initial: current?.[part],
    options:
      part === 'hairStyle'
        ? offered(palette[part], current?.[part]).map((value) => ({
            value,
            label: HAIR_STYLES[value],
          }))
        : offered(palette[part], current?.[part]).map((value) => ({
            value,
            label: value,
            colour: value,
          })),
  }));
}

export function fieldsForm(
  fields: readonly CharacterField[],
  values: FieldValues = {},
): FormField[] {
  const given = new Map(Object.entries(values));
  return fields.map((field) => {
    const { id, kind, isRequired } = field;
    const initial = given.get(id) ?? field.default;
    const common = { name: id, within: 'fields', label: labelOf(field), kind, isRequired, initial };
    if (kind === 'checkbox') return common;
    if (kind !== 'select') return { ...common, ...limitsOf(field) };
    const canBeBlank = initial === undefined || (!isRequired && field.default === undefined);
    return { ...common, options: [...(canBeBlank ? [NO_OPTION] : []), ...optionsOf(field)] };
  });
}
