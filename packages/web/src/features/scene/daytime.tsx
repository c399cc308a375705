import { DaytimeView, darknessAt, hourAt } from '@applejack/world/contract';
import type { JSX } from 'preact';
import { language } from '../../kit/language.ts';
import { useView } from '../../kit/session.ts';
import { useWorldTime } from '../../kit/world-clock.ts';

const BEAT_MS = 1_000;
const MINUTES_A_STEP = 5;

/** The hour and how dark it is, counted on from the server's last word. */
export function useDaytime(): { hour: number; darkness: number; isStill: boolean } | undefined {
  const day = useView(DaytimeView);
  const nowMs = useWorldTime(BEAT_MS);
  if (!day) return undefined;
  const hour = hourAt(day, Math.max(nowMs, day.atMs));
  return { hour, darkness: darknessAt(day, hour), isStill: day.dayMinutes === 0 };
}

/** The town's time of day. A town where it stands still has no clock. */
export function TownClock(): JSX.Element | null {
  const daytime = useDaytime();
  if (!daytime || daytime.isStill) return null;
  const minutes = Math.floor((daytime.hour * 60) / MINUTES_A_STEP) * MINUTES_A_STEP;
  return (
    <time class="town-clock">
      <span aria-hidden="true">{daytime.darkness > 0.5 ? '☾' : '☼'}</span>{' '}
      {new Date(minutes * 60_000).toLocaleTimeString(language, {
        timeStyle: 'short',
        timeZone: 'UTC',
      })}
    </time>
  );
}
