import { bootGame } from '@applejack/testing';
import { expect, test } from 'vitest';
import { bootKernel } from '../host.ts';
import { Random } from '../index.ts';
import { plainHost } from '../boot/host.fixture.ts';

const randomFrom = async (seed: number) => (await bootGame({ modules: [], seed })).service(Random);
const times = <T>(count: number, draw: () => T) => Array.from({ length: count }, draw);

test('a seed decides the rolls, however many ids are made between them', async () => {
  const [first, again, other] = [await randomFrom(1), await randomFrom(1), await randomFrom(2)];
  const rolls = times(20, () => first.int(1, 20));
  expect(times(20, () => (again.id(), again.int(1, 20)))).toEqual(rolls);
  expect(times(20, () => other.int(1, 20))).not.toEqual(rolls);
});

test('draws reach every value in their range, and none outside it', async () => {
  const random = await randomFrom(1);
  expect(new Set(times(300, () => random.int(-1, 2)))).toEqual(new Set([-1, 0, 1, 2]));
  expect(new Set(times(300, () => Math.floor(random.float() * 3)))).toEqual(new Set([0, 1, 2]));
  expect(new Set(times(300, () => random.pick(['a', 'b', 'c'])))).toEqual(new Set('abc'));
});

test('an impossible draw is refused', async () => {
  const { int, pick } = await randomFrom(1);
  for (const draw of [() => int(2, 1), () => int(0, 0.5), () => int(NaN, 1), () => pick([])])
    expect(draw).toThrow(RangeError);
});

test('ids are distinct and in order, even when the real clock is set back', async () => {
  const { host } = plainHost();
  let realMs = 0;
  const kernel = await bootKernel({
    host: { ...host, clock: { ...host.clock, realMs: () => realMs } },
    modules: [],
  });
  const ids = [5, 40, 7, 41].flatMap(
    (timeMs) => ((realMs = timeMs), times(50, kernel.services.getRequiredService(Random).id)),
  );
  expect([...new Set(ids)].sort()).toEqual(ids);
  expect(ids.filter((id) => !/^[a-z0-9]{18}$/.test(id))).toEqual([]);
});
