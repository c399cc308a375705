import type { Case, Comparison } from './case.ts';
import { isTargetMet } from './compare.ts';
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
    `  ${figure(size)} ${counts}`,
    row('Applejack', ours),
    ...[...others].map(([label, sample]) => row(label, sample, ours.value / sample.value)),
  ];
}

function verdict({ subject, main }: Result): string[] {
  if (!subject.target) return [];
  const word = isTargetMet(subject, main) ? 'met' : 'NOT met';
  const size = main.size === subject.size ? '' : ', at this smaller size';
  return [`  Target: ${subject.target.text}: ${word}${size}`];
}

export function asTable(result: Result): string {
  const { subject, main, tenth } = result;
  return [
    `${subject.id}: ${subject.unit}`,
    ...rows(subject, main),
    ...(tenth ? rows(subject, tenth) : []),
    ...verdict(result),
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
      isMet: isTargetMet(subject, main),
      tenth: tenth && entry(tenth),
    },
  ]);
  return JSON.stringify(Object.fromEntries(entries), null, 2);
}
