import { Refusal, defineTable, type Text } from '@applejack/core';
import { z } from 'zod';
import { CharacterDeleted, CharacterFilledIn, FillingInCharacter } from '../contract.ts';
import { FieldValues, type FieldValue } from '../contracts/fields.ts';
import { CharacterFieldKind, type CharacterField, type CharacterFields } from '../fields.ts';
import type { Deps } from './deps.ts';
import * as Say from './field-messages.ts';
import { FIELD_RULES, isBlank, labelOf, optionsOf, whyNot } from './field-rules.ts';

/** A character with nothing filled in has no row. */
export const FieldRows = defineTable({
  name: 'characters.field-values',
  row: z.object({ id: z.string(), values: FieldValues }),
});

export const fieldsInOrder = ({ content }: Deps): CharacterField[] =>
  content
    .open(CharacterFieldKind)
    .all()
    .toSorted((a, b) => a.order - b.order);

/** What was given, without the defaults. A value that its field has ceased to allow does not count. */
function givenTo(deps: Deps, characterId: string): Map<string, FieldValue> {
  const definitions = deps.content.open(CharacterFieldKind);
  const stored = Object.entries(deps.store.open(FieldRows).get(characterId)?.values ?? {});
  return new Map(
    stored.filter(([id, value]) => {
      const field = definitions.get(id);
      return field && !whyNot(field, value);
    }),
  );
}

export function changeableFields(deps: Deps, characterId: string): CharacterField[] {
  const given = givenTo(deps, characterId);
  return fieldsInOrder(deps).filter(({ id, isFixed }) => !isFixed || !given.has(id));
}

export function textOf(field: CharacterField, value: FieldValue): Text {
  if (typeof value === 'boolean') return value ? Say.Yes() : Say.No();
  return optionsOf(field).find((option) => option.value === value)?.label ?? String(value);
}

/** As `CharacterFields.set`, by a player's rules: what is fixed stays, and what is required is needed. */
export function fillIn(deps: Deps, characterId: string, values: FieldValues): void {
  const { fields } = deps;
  const before = givenTo(deps, characterId);
  fields.set(characterId, values);
  const after = givenTo(deps, characterId);
  for (const field of fieldsInOrder(deps))
    if (field.isFixed && before.has(field.id) && before.get(field.id) !== after.get(field.id))
      throw new Refusal(Say.Fixed({ label: labelOf(field) }));
  const [missing] = fields.missingFrom(characterId);
  if (missing) throw new Refusal(Say.Required({ label: labelOf(missing) }));
}

export function createFields(deps: Deps): CharacterFields {
  const { characters, content, events, fields, messages, store } = deps;
  const definitions = content.provide(CharacterFieldKind, FIELD_RULES);
  const rows = store.open(FieldRows);

  messages.declare(() =>
    definitions
      .all()
      .flatMap((field) => [labelOf(field), ...optionsOf(field).map(({ label }) => label)]),
  );
  events.subscribe(CharacterDeleted, ({ characterId }) => rows.delete(characterId), {
    delivery: 'atomic',
  });

  function checked([id, given]: [string, FieldValue]): [string, FieldValue] {
    const field = definitions.get(id);
    if (!field) throw new Refusal(Say.UnknownField({ id }));
    const isTyped = typeof given === 'string' && field.kind !== 'select';
    const value = isTyped ? given.replaceAll('\r\n', '\n').replaceAll('\t', ' ').trim() : given;
    const problem = value === '' ? undefined : whyNot(field, value);
    if (problem) throw new Refusal(problem);
    return [id, value];
  }

  function withValues(
    characterId: string,
  ): { field: CharacterField; value: FieldValue | undefined }[] {
    const values = new Map(Object.entries(fields.of(characterId)));
    return fieldsInOrder(deps).map((field) => ({ field, value: values.get(field.id) }));
  }

  return {
    of(characterId): FieldValues {
      const values = givenTo(deps, characterId);
      for (const field of definitions.all())
        if (field.default !== undefined && !values.has(field.id))
          values.set(field.id, field.default);
      return Object.fromEntries(values);
    },

    shownOf: (characterId) =>
      withValues(characterId).flatMap(({ field, value }) =>
        field.isPublic && value !== undefined
          ? [{ label: labelOf(field), value: textOf(field, value) }]
          : [],
      ),

    missingFrom: (characterId) =>
      // In a town that requires nothing, no row is read.
      definitions.all().some(({ isRequired }) => isRequired)
        ? withValues(characterId).flatMap(({ field, value }) =>
            field.isRequired && isBlank(value) ? [field] : [],
          )
        : [],

    set(characterId, given): void {
      characters.require(characterId);
      const changes = Object.fromEntries(Object.entries(given).map(checked));
      if (!Object.keys(changes).length) return;
      store.transact('characters.fill-in', () => {
        events.propose(FillingInCharacter, { characterId, fields: changes });
        const kept = Object.entries({ ...rows.get(characterId)?.values, ...changes }).filter(
          ([, value]) => value !== '',
        );
        if (kept.length) rows.put({ id: characterId, values: Object.fromEntries(kept) });
        else rows.delete(characterId);
        events.publish(CharacterFilledIn, { characterId, fields: changes });
      });
    },
  };
}
