import { expect, test, vi } from 'vitest';
import { bootKernel } from '../../host.ts';
import { Clock, Store } from '../../index.ts';
import { plainHost } from '../../boot/host.fixture.ts';
import { ada, boom, bootShop } from '../../boot/town.fixture.ts';

test('world time stands still while the server is down, and real time does not', async () => {
  const { game, clock, shop } = await bootShop();
  const startMs = clock.realNow();
  await game.advance(1000);
  await game.restart({ downForMs: 5000 });
  expect([shop().clock.now(), shop().clock.realNow() - startMs]).toEqual([1000, 6000]);
});

test('a crash never takes back a time at which somebody was answered, and loses 10 quiet seconds at most', async () => {
  const { game, shop } = await bootShop();
  for (const stepMs of [1, 499, 500, 501, 3000]) {
    await game.advance(stepMs);
    const answeredMs = shop().clock.now();
    await game.as(ada).view('core.panels');
    await game.crash();
    expect(shop().clock.now()).toBeGreaterThanOrEqual(answeredMs);
  }
  await game.advance(65_000);
  const quietMs = shop().clock.now();
  await game.crash();
  expect(shop().clock.now()).toBeGreaterThanOrEqual(quietMs - 10_000);
});

test('timers fire in order of time and then of setting, until they are released', async () => {
  const { game, clock } = await bootShop();
  const fired: string[] = [];
  const note = (name: string) => () => fired.push(`${name} ${clock.now()}`);
  clock.after(30, note('b'));
  clock.after(30, note('c'));
  clock.after(10, note('a'));
  clock.after(15, note('released'))();
  clock.after(50, clock.every(20, note('beat')));
  await game.advance(200);
  expect(fired).toEqual(['a 10', 'beat 20', 'b 30', 'c 30', 'beat 40']);
});

test('a beat that throws is rolled back and logged, and the next one comes', async () => {
  const { game, add, clock, count, errors } = await bootShop();
  clock.every(10, function restock() {
    add();
    if (clock.now() === 20) boom();
  });
  await game.advance(30);
  expect([count(), errors()]).toEqual([2, ['The timer restock failed in shop: boom']]);
});

test('a release takes effect only on commit, and timers die with their module', async () => {
  const { game, change, clock } = await bootShop();
  const beat = vi.fn();
  const release = clock.every(10, beat);
  expect(() => change(() => [release(), boom()])).toThrow('boom');
  await game.advance(10);
  await game.stop();
  await game.advance(100);
  expect(beat).toHaveBeenCalledOnce();
});

test('a duration that makes no sense is refused', async () => {
  const { clock } = await bootShop();
  for (const delayMs of [-1, NaN, Infinity])
    expect(() => clock.after(delayMs, boom)).toThrow(RangeError);
  expect(() => clock.every(0, boom)).toThrow(
    'clock.every needs at least 1 milliseconds, but got 0.',
  );
});

test('time holds still within a transaction, and a stalled server skips the beats that it missed', async () => {
  const { host } = plainHost();
  let nowMs = 0;
  let alarm = { delayMs: NaN, run: (): void => undefined };
  const setTimer = (delayMs: number, run: () => void) => (
    (alarm = { delayMs, run }),
    () => undefined
  );
  const kernel = await bootKernel({
    host: { ...host, clock: { ...host.clock, setTimer, monotonicMs: () => nowMs } },
    modules: [],
  });
  kernel.open();
  const clock = kernel.services.getRequiredService(Clock);
  const beat = vi.fn();
  clock.every(100, beat);

  const times = kernel.services
    .getRequiredService(Store)
    .transact('stall', () => [clock.now(), (nowMs = 570), clock.now()]);
  expect([...times, clock.now()]).toEqual([0, 570, 0, 570]);
  alarm.run();
  expect([beat.mock.calls.length, alarm.delayMs]).toEqual([1, 30]);
});
