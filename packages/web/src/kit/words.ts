import { language, t } from './language.ts';

/** Conditions in words. A plugin's are shown by their names. */
export function conditionNames(conditions: readonly string[]): string {
  const names = new Map([
    ['downed', t('Downed')],
    ['restrained', t('Restrained')],
    ['jailed', t('Jailed')],
    ['driving', t('Driving')],
  ]);
  return conditions.map((condition) => names.get(condition) ?? condition).join(', ');
}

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
