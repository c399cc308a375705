import {
  Appearance,
  CreateCharacter,
  CreationView,
  SelectCharacter,
} from '@applejack/characters/contract';
import type { JsonObject, ShownField } from '@applejack/core';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Labelled, keyOf, textOf, valueOf } from '../kit/blocks/fields.tsx';
import { withValue } from '../kit/blocks/panel-state.ts';
import { Form } from '../kit/form.tsx';
import { t } from '../kit/language.ts';
import { Likeness } from '../kit/likeness.tsx';
import { pick } from '../kit/palette.ts';
import { useSession, useView } from '../kit/session.ts';

const isOfAppearance = ({ within }: ShownField): boolean => within === 'appearance';

/** Makes a character and plays it: a name, an appearance with a preview, and whatever else the town asks. */
export function NewCharacter({ isQuiet }: { isQuiet: boolean }): JSX.Element {
  const { connection } = useSession();
  const fields = useView(CreationView)?.fields ?? [];
  const [seed] = useState(() => String(Math.random()));
  const [typed, setTyped] = useState<Readonly<Record<string, string>>>({});

  // It starts at random, so that those who choose nothing do not all look alike.
  function shown(field: ShownField, index: number): string {
    const values = field.options?.map(({ value }) => value);
    const text = typed[keyOf(field)];
    if (text !== undefined && (values?.includes(text) ?? true)) return text;
    return values && isOfAppearance(field) ? pick(values, seed, index) : textOf(field);
  }
  const chosen = fields.reduce<JsonObject>(
    (input, field, index) => withValue(input, field, valueOf(field, shown(field, index))),
    fields.length ? { fields: {} } : {},
  );
  const appearance = Appearance.safeParse(chosen.appearance).data;
  const controls = (test: (field: ShownField) => boolean): (JSX.Element | false)[] =>
    fields.map(
      (field, index) =>
        test(field) && (
          <Labelled
            key={keyOf(field)}
            field={field}
            text={shown(field, index)}
            onText={(text) => setTyped((was) => ({ ...was, [keyOf(field)]: text }))}
          />
        ),
    );

  async function create(name: string): Promise<unknown> {
    const made = await connection.run(CreateCharacter.name, { ...chosen, name });
    return connection.run(SelectCharacter, SelectCharacter.input.parse(made));
  }

  return (
    <Form class="new-character" keepsValues onSubmit={({ text }) => create(text('name'))}>
      <label>
        {t('Character name')}
        <input name="name" required maxLength={64} autocomplete="off" />
      </label>
      <div class="wardrobe">
        <svg viewBox="0 0 24 46" aria-hidden="true">
          {appearance && <Likeness {...appearance} />}
        </svg>
        <div class="fields">{controls(isOfAppearance)}</div>
      </div>
      <div class="fields">{controls((field) => !isOfAppearance(field))}</div>
      <button class={isQuiet ? 'quiet' : ''}>{t('Create character')}</button>
    </Form>
  );
}
