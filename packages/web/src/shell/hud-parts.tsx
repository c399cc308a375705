import type { JSX } from 'preact';
import type { HudArea } from '../kit/feature.ts';
import { usePlay } from '../kit/play.ts';

/** What the features show in one area of the HUD. */
export function HudParts({ area }: { area: HudArea }): JSX.Element {
  const parts = usePlay().features.flatMap(({ hud }) => hud?.[area] ?? []);
  return (
    <>
      {parts.map((Part, index) => (
        <Part key={index} />
      ))}
    </>
  );
}
