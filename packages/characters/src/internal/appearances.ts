import { Refusal, defineTable } from '@applejack/core';
import { z } from 'zod';
import { CharacterDeleted, CharacterRestyled, RestylingCharacter } from '../contract.ts';
import { Appearance, type Palette } from '../contracts/looks.ts';
import type { Appearances } from '../looks.ts';
import type { Deps } from './deps.ts';
import { NotInPalette, PART_LABELS } from './look-messages.ts';
import { DEFAULT_PALETTE, pickAppearance } from './palette.ts';

export const AppearanceRows = defineTable({
  name: 'characters.appearances',
  row: z.object({ id: z.string(), appearance: Appearance }),
});

const UNCHOSEN: Palette = { ...DEFAULT_PALETTE, hairStyle: ['short'] };

/** `base` with what was chosen. A part may stay as it is though the palette has dropped it. */
function withChoices(base: Appearance, chosen: Partial<Appearance>, palette: Palette): Appearance {
  const appearance = { ...base };
  for (const part of Appearance.keyof().options) {
    const choice = chosen[part]?.toLowerCase();
    const choices: readonly string[] = palette[part];
    if (choice === undefined || choice === base[part]) continue;
    if (!choices.includes(choice))
      throw new Refusal(NotInPalette({ part: PART_LABELS[part], choices: choices.join(', ') }));
    Object.assign(appearance, { [part]: choice });
  }
  return appearance;
}

/** Stores the appearance of a character that is being made. What was not chosen is picked for it. */
export function giveAppearance(
  { settings: { palette }, store }: Deps,
  id: string,
  chosen: Partial<Appearance> = {},
): void {
  const appearance = withChoices(pickAppearance(palette, id), chosen, palette);
  store.open(AppearanceRows).put({ id, appearance });
}

export function createAppearances(deps: Deps): Appearances {
  const { appearances, characters, events, settings, store } = deps;
  const rows = store.open(AppearanceRows);
  events.subscribe(CharacterDeleted, ({ characterId }) => rows.delete(characterId), {
    delivery: 'atomic',
  });

  return {
    of: (characterId) => rows.get(characterId)?.appearance ?? pickAppearance(UNCHOSEN, characterId),

    change(characterId, chosen): void {
      characters.require(characterId);
      const appearance = withChoices(appearances.of(characterId), chosen, settings.palette);
      store.transact('characters.restyle', () => {
        events.propose(RestylingCharacter, { characterId, appearance });
        rows.put({ id: characterId, appearance });
        events.publish(CharacterRestyled, { characterId, appearance });
      });
    },
  };
}
