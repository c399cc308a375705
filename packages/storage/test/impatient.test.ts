import { expect, onTestFinished, test, vi } from 'vitest';
import { impatient } from '../src/impatient.ts';

test('a look-up that the database never answers is refused as unavailable', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const store = impatient({
    quick: async (value) => value,
    hung: () => new Promise(() => undefined),
  });
  const outcomes = Promise.allSettled([store.quick(1), store.hung()]);
  await vi.advanceTimersByTimeAsync(10_000);
  expect(await outcomes).toMatchObject([{ value: 1 }, { reason: { code: 'core.unavailable' } }]);
});
