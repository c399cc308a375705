import { usePage } from '@applejack/ui';
import type { JSX } from 'preact';

/** The time of day if it is today's, and otherwise the date. */
export function Time({ atMs }: { atMs: number }): JSX.Element {
  const { language } = usePage();
  const date = new Date(atMs);
  const isToday = date.toDateString() === new Date().toDateString();
  const style = isToday ? ({ timeStyle: 'short' } as const) : ({ dateStyle: 'short' } as const);
  return <time dateTime={date.toISOString()}>{date.toLocaleString(language, style)}</time>;
}
