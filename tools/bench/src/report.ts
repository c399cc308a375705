import type { Case, Comparison } from './case.ts';
import type { Sample } from './task.ts';

export interface Result {
  readonly subject: Case;
  readonly main: Comparison;
  /** A quick run has none. */
  readonly tenth: Comparison | undefined;
}

const figure = (value: number): string =>
  value.toLocaleString('en', { maximumSignificantDigits: 3 });

function row(label: string, { value, ...details }: Sample, ratio?: number): string {
  const notes = Object.entries(details).map(([name, each]) => `${name} ${figure(each)}`);
  const shownRatio = ratio === undefined ? '' : `ratio ${figure(ratio)}`;
  return `    ${label.padEnd(34)}${figure(value).padStart(10)}  ${shownRatio.padEnd(14)}${notes.join(', ')}`.trimEnd();
}

function rows({ counts }: Case, { size, ours, others }: Comparison): string[] {
  return [
    `  ${size.toLocaleString('en')} ${counts}`,
    row('Applejack', ours),
    ...[...others].map(([label, sample]) => row(label, sample, ours.value / sample.value)),
  ];
}

export function asTable({ subject, main, tenth }: Result): string {
  return [
    `${subject.id}: ${subject.unit}`,
    ...rows(subject, main),
    ...(tenth ? rows(subject, tenth) : []),
  ].join('\n');
}

function entry({ size, ours, peer, ratio, others }: Comparison): object {
  return {
    ours: ours.value,
    peer: peer?.value ?? null,
    ratio: ratio ?? null,
    size,
    sides: { Applejack: ours, ...Object.fromEntries(others) },
  };
}

export function asJson(results: readonly Result[]): string {
  const entries = results.map(({ subject, main, tenth }): [string, object] => [
    subject.id,
    {
      ...entry(main),
      unit: subject.unit,
      tenth: tenth && entry(tenth),
    },
  ]);
  return JSON.stringify(Object.fromEntries(entries), null, 2);
}
