import type { JSX } from 'preact';
import { looksOf } from './palette.ts';

/** A portrait in the colours that a character has in the town. */
export function Avatar({ characterId }: { characterId: string }): JSX.Element {
  const { clothes, skin, hair } = looksOf(characterId);
  return (
    <svg class="avatar" viewBox="0 0 24 24" aria-hidden="true">
      <ellipse cx="12" cy="24" rx="9" ry="8" fill={clothes} />
      <circle cx="12" cy="10.500" r="5.500" fill={skin} />
      <path d="M6.200 11a5.800 6.600 0 1 1 11.600 0Q16 7 11 7.500 7.500 8 6.200 11" fill={hair} />
      <path d="M10 11v.6m4-.6v.6" stroke="#22242e" stroke-width="1.200" stroke-linecap="round" />
    </svg>
  );
}
