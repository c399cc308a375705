import type { JSX } from 'preact';
import { useAppearance } from './appearances.ts';
import { Likeness } from './likeness.tsx';

/** A character's portrait. */
export function Avatar({ characterId }: { characterId: string }): JSX.Element {
  const appearance = useAppearance(characterId);
  return (
    <svg class="avatar" viewBox="0 0 24 24" aria-hidden="true">
      {appearance && <Likeness {...appearance} />}
    </svg>
  );
}
