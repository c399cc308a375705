import { z } from 'zod';
import { Appearance, CharacterRestyled, FieldValues } from '../contract.ts';
import { defineLuggage, type Luggage } from '../travellers.ts';
import { AppearanceRows } from './appearances.ts';
import { Descriptions } from './character-tables.ts';
import type { Deps } from './deps.ts';
import { FieldRows } from './fields.ts';
import { Injuries } from './health.ts';

/** A character's looks, words and wounds. They are copied, so that a portrait of one who is away still shows. */
export function ownLuggage(deps: Deps): Luggage {
  const { appearances, characters, events, health, settings, store } = deps;
  const descriptions = store.open(Descriptions);
  const fieldRows = store.open(FieldRows);
  const injuries = store.open(Injuries);

  return defineLuggage({
    schema: z.object({
      appearance: Appearance,
      description: z.string(),
      fields: FieldValues,
      /** Of the most that it can have, since worlds may differ in that. */
      healthShare: z.number().min(0).max(1),
    }),
    pack: (id) => ({
      appearance: appearances.of(id),
      description: characters.descriptionOf(id),
      fields: fieldRows.get(id)?.values ?? {},
      healthShare: health.get(id) / settings.maxHealth,
    }),
    unpack(id, { appearance, description, fields, healthShare }): undefined {
      store.open(AppearanceRows).put({ id, appearance });
      events.publish(CharacterRestyled, { characterId: id, appearance });
      if (description) descriptions.put({ id, text: description });
      else descriptions.delete(id);
      if (Object.keys(fields).length) fieldRows.put({ id, values: fields });
      else fieldRows.delete(id);
      // Only `damage` may down a character, since that also sets its respawn.
      if (healthShare === 1) injuries.delete(id);
      else injuries.put({ id, health: healthShare * settings.maxHealth || 1 });
    },
  });
}
