import type { Appearance, Palette } from '../contracts/looks.ts';

/** Characters with no stored appearance take their colours from this, so its lists must not change. */
export const DEFAULT_PALETTE = {
  skin: ['#f6d3b3', '#e6b48a', '#c68b5e', '#96613f', '#66412c'],
  hair: ['#2b2320', '#5a3a24', '#9b5a2b', '#d9b25c', '#a8a8ad', '#a23b26'],
  top: [
    '#d9534a',
    '#e58a35',
    '#e3bf3a',
    '#4fae62',
    '#2fa9a0',
    '#3f8fdb',
    '#5b62d6',
    '#9a5bd0',
    '#d95fa3',
    '#36507a',
    '#8a3b52',
    '#eae4d4',
  ],
  bottom: ['#36405a', '#4a4038', '#39404a', '#55606e'],
};

/** One of the choices, always the same for the same text and salt. */
function pick<T>(choices: readonly T[], text: string, salt: number): T {
  let hash = 7;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash, 31) + text.charCodeAt(index);
  let mixed = Math.imul(hash, 374_761_393) + Math.imul(salt, 668_265_263);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 1_274_126_177);
  const choice = choices[Math.floor((((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32) * choices.length)];
  if (choice === undefined) throw new RangeError('A palette needs a choice for every part.');
  return choice;
}

/** An appearance from the palette that depends only on the id. */
export function pickAppearance(palette: Palette, characterId: string): Appearance {
  return {
    skin: pick(palette.skin, characterId, 1),
    hair: pick(palette.hair, characterId, 2),
    hairStyle: pick(palette.hairStyle, characterId, 4),
    top: pick(palette.top, characterId, 0),
    bottom: pick(palette.bottom, characterId, 3),
  };
}
