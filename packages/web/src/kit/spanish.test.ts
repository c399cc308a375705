import { expect, test } from 'vitest';
import { spanish } from './spanish.ts';

const sources = import.meta.glob(['../**/*.{ts,tsx}', '!../features/console/**', '!**/*.test.ts'], {
  query: '?raw',
  import: 'default',
  eager: true,
});
const sentences = Object.values(sources).flatMap((source) =>
  [...source.matchAll(/\bt\(\s*'([^']+)'/g)].map((found) => found[1]),
);
const placeholders = (sentence) => (sentence.match(/\{\w+\}/g) ?? []).sort();

test('Spanish has every sentence of the game, and no other', () => {
  expect(sentences).toContain('Log in');
  expect(Object.keys(spanish).sort()).toEqual([...new Set(sentences)].sort());
});

test('a translation has the placeholders of its English', () => {
  for (const [english, translated] of Object.entries(spanish))
    expect(placeholders(translated), english).toEqual(placeholders(english));
});
