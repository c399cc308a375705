import { language } from '../../kit/language.ts';

const MOMENT = new Intl.DateTimeFormat(language, {
  dateStyle: 'medium',
  timeStyle: 'medium',
  hourCycle: 'h23',
});
const CLOCK = new Intl.DateTimeFormat(language, { timeStyle: 'medium', hourCycle: 'h23' });
const FIGURE = new Intl.NumberFormat(language, { maximumSignificantDigits: 3 });

export const moment = (atMs: number): string => MOMENT.format(atMs);
export const clock = (atMs: number): string => CLOCK.format(atMs);
export const figure = (value: number): string => FIGURE.format(value);

export function duration(ms: number): string {
  return ms < 1000 ? `${figure(Math.round(ms * 100) / 100)} ms` : `${figure(ms / 1000)} s`;
}
