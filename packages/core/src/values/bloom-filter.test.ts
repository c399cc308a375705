import { expect, test } from 'vitest';
import { BloomFilter, hashKey } from './bloom-filter.ts';

test('a filter has every key that it was given, past its first block, and few others', () => {
  const filter = new BloomFilter();
  const hashOf = (number) => hashKey(`["player","ada","4211-77-${number}"]`);
  const numbers = Array.from({ length: 300_000 }, (_, number) => number);
  for (const number of numbers) filter.add(hashOf(number));
  expect(numbers.filter((number) => !filter.mayHave(hashOf(number)))).toEqual([]);
  const strangers = numbers.filter((number) => filter.mayHave(hashOf(-number - 1)));
  expect(strangers.length / numbers.length).toBeLessThan(0.001);
});
