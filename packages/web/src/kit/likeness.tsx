import type { Appearance } from '@applejack/characters/contract';
import type { JSX } from 'preact';
import { INK } from './palette.ts';

/** A person from the front, for an SVG 24 wide. The head and shoulders fill 24 down, and the whole 46. */
export function Likeness({ skin, hair, hairStyle, top, bottom }: Appearance): JSX.Element {
  return (
    <g>
      {hairStyle === 'long' && <path d="M5.400 19V10a6.600 6.400 0 0 1 13.200 0v9z" fill={hair} />}
      {hairStyle === 'bun' && <circle cx="12" cy="3.400" r="2.500" fill={hair} />}
      <path d="M6.500 30h11v13h-4.800v-9h-1.400v9H6.500z" fill={bottom} />
      <path
        d="M6.700 43.500h3.500m3.600 0h3.500"
        stroke={INK}
        stroke-width="2.400"
        stroke-linecap="round"
      />
      <path
        d="M4.600 30.500h.1m14.600 0h.1"
        stroke={skin}
        stroke-width="3"
        stroke-linecap="round"
      />
      <path d="M3 29.500V23q0-6.500 9-6.500t9 6.500v6.500h-3.200V31H6.200v-1.500z" fill={top} />
      <path
        d="M6.300 23v6.500M17.700 23v6.500"
        stroke={INK}
        stroke-opacity=".25"
        stroke-width=".4"
      />
      <path d="M12 14v2.600" stroke={skin} stroke-width="3.600" stroke-linecap="round" />
      <circle cx="12" cy="10.500" r="5.500" fill={skin} />
      {hairStyle !== 'bald' && (
        <path d="M6.200 11a5.800 6.600 0 1 1 11.600 0Q16 7 11 7.500 7.500 8 6.200 11" fill={hair} />
      )}
      <path d="M10 11v.6m4-.6v.6" stroke={INK} stroke-width="1.200" stroke-linecap="round" />
    </g>
  );
}
