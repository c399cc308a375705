import { expect, test } from 'vitest';
import { toCsv } from './csv.ts';

test.each(['=1+1', '+1', '-1', '@SUM(A1)', '\t=1', ' =1', '\r=1', '\u200b=1', '＝1'])(
  'a spreadsheet takes %j for text',
  (text) => {
    expect(toCsv([[text]])).toBe(`\ufeff"'${text}"\r\n`);
  },
);

test('quotes, commas and lines stay inside their cell, and numbers stay numbers', () => {
  expect(toCsv([['a",=1\nb', -5], ['é']])).toBe('\ufeff"a"",=1\nb",-5\r\n"é"\r\n');
});
