import type { ShownBlock } from '@applejack/core';
import type { JSX } from 'preact';
import { countdown } from '../words.ts';
import { useWorldTime } from '../world-clock.ts';

export function Bar(bar: Extract<ShownBlock, { type: 'bar' }>): JSX.Element {
  const { label, value, max, colour, drift } = bar;
  const nowMs = useWorldTime(drift?.perSecond ? 1_000 : undefined);
  const moved = drift ? (drift.perSecond * Math.max(nowMs - drift.atMs, 0)) / 1000 : 0;
  const shown = Math.min(Math.max(value + moved, 0), max);
  return (
    <label class={shown < max / 5 ? 'bar low' : 'bar'} style={{ '--fill': colour }}>
      <span>{label}</span>
      <progress aria-label={label} value={shown} max={max} />
      <span>{Math.round(shown)}</span>
    </label>
  );
}

export function Countdown({ untilMs }: { untilMs: number }): JSX.Element {
  return <time>{countdown(untilMs - useWorldTime(1_000))}</time>;
}

/** A bar that fills between two world times. */
export function Elapsed(props: { label: string; sinceMs: number; untilMs: number }): JSX.Element {
  const { label, sinceMs, untilMs } = props;
  const value = Math.max(useWorldTime(100) - sinceMs, 0);
  return <progress aria-label={label} value={value} max={Math.max(untilMs - sinceMs, 1)} />;
}
