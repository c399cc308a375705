import { definePanel, type Block, type PanelAction } from '@applejack/core';
import { CreationView, FillInCharacter, RestyleCharacter } from '../contract.ts';
import type { Deps } from './deps.ts';
import { DetailsMissing, DetailsTitle } from './field-messages.ts';
import { labelOf } from './field-rules.ts';
import { changeableFields, fieldsInOrder, fillIn, textOf } from './fields.ts';
import { appearanceForm, fieldsForm } from './forms.ts';
import { AppearanceTitle } from './look-messages.ts';
import { SaveLabel, Saved } from './messages.ts';

const AppearancePanel = definePanel({
  name: 'characters.appearance',
  title: AppearanceTitle(),
  display: 'window',
  size: 'narrow',
});
const DetailsPanel = definePanel({
  name: 'characters.details',
  title: DetailsTitle(),
  display: 'window',
  size: 'narrow',
});
const MissingPanel = definePanel({
  name: 'characters.missing-details',
  title: DetailsTitle(),
  area: 'prompts',
});

const OPEN_DETAILS: PanelAction = { label: DetailsTitle(), panel: DetailsPanel.name };

/** The buttons that lead to changing what was chosen at creation. */
export function changeButtons(deps: Deps): Block {
  const details = fieldsInOrder(deps).length ? [OPEN_DETAILS] : [];
  const actions = [{ label: AppearanceTitle(), panel: AppearancePanel.name }, ...details];
  return { type: 'actions', actions: actions.map((action) => ({ ...action, isQuiet: true })) };
}

/** Offers the choices for a new character, and lets its player change them later. */
export function serveChoices(deps: Deps): void {
  const { appearances, characters, commands, fields, hud, messages, settings, views } = deps;

  views.provide(CreationView, ({ actor: { locale } }) => ({
    fields: [...appearanceForm(settings.palette), ...fieldsForm(fieldsInOrder(deps))].map(
      (field) => ({
        ...field,
        label: messages.format(field.label, locale),
        options: field.options?.map((option) => ({
          ...option,
          label: messages.format(option.label, locale),
        })),
      }),
    ),
  }));

  commands.handle(RestyleCharacter, ({ actor, input }) => {
    appearances.change(actor.characterId, input.appearance);
  });
  commands.handle(FillInCharacter, ({ actor, input }) => {
    fillIn(deps, actor.characterId, input.fields);
  });

  const save = { type: 'form', label: SaveLabel(), done: Saved() } as const;
  hud.register(AppearancePanel, ({ actor: { characterId } }) => [
    {
      type: 'rows',
      rows: [{ id: characterId, characterId, title: characters.require(characterId).name }],
    },
    {
      ...save,
      command: RestyleCharacter.name,
      fields: appearanceForm(settings.palette, appearances.of(characterId)),
    },
  ]);

  hud.register(DetailsPanel, ({ actor: { characterId } }) => {
    const values = fields.of(characterId);
    const open = changeableFields(deps, characterId);
    const facts = fieldsInOrder(deps)
      .filter((field) => !open.some(({ id }) => id === field.id))
      .map((field) => ({ label: labelOf(field), value: textOf(field, values[field.id] ?? '') }));
    const form: Block = {
      ...save,
      command: FillInCharacter.name,
      after: 'close',
      fields: fieldsForm(open, values),
    };
    return [
      ...(facts.length ? [{ type: 'facts', facts } as const] : []),
      ...(open.length ? [form] : []),
    ];
  });

  hud.register(MissingPanel, ({ actor }) =>
    fields.missingFrom(actor.characterId).length
      ? [{ type: 'text', text: DetailsMissing(), actions: [OPEN_DETAILS] }]
      : null,
  );
}
