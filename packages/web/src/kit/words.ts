import { language } from './language.ts';

/** Such as `4:05`. It never goes below zero. */
export function countdown(leftMs: number): string {
  const seconds = Math.max(Math.ceil(leftMs / 1000), 0);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** To one decimal place at most. */
export function decimal(value: number): string {
  return value.toLocaleString(language, { maximumFractionDigits: 1 });
}

export function dateAndTime(realTimeMs: number): string {
  return new Date(realTimeMs).toLocaleString(language, { dateStyle: 'short', timeStyle: 'short' });
}

/** Such as `Apple × 3`, or `Apple` for one. */
export function counted({ name, count }: { name: string; count: number }): string {
  return count === 1 ? name : `${name} × ${count}`;
}
