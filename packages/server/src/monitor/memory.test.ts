import { expect, test } from 'vitest';
import { LogTail } from './log-tail.ts';
import { Series } from './series.ts';

test('the log keeps its last 1,000 lines, each of bounded length, and gives only what is new', () => {
  const tail = new LogTail('info', (trace) => trace);
  for (let count = 1; count <= 1500; count++)
    tail.add({ level: 'info', module: 'test', message: `line ${count}` });
  const { lines, next } = tail.after();
  expect([lines.length, lines[0]?.message]).toEqual([1000, 'line 501']);

  tail.add({ level: 'debug', module: 'test', message: 'too quiet' });
  tail.add({ level: 'warn', module: 'test', message: 'x'.repeat(99_999), fields: { a: 1 } });
  expect(tail.after(next).lines.map((line) => [line.message.length, line.details])).toEqual([
    [4001, 'a: 1'],
  ]);
  expect(tail.after('another-run 1400').lines).toHaveLength(1000);
});

test('series keep an hour and a day, and a spike survives in both', () => {
  const series = new Series();
  for (let atMs = 0; atMs < 20_000; atMs++) {
    series.time('tick', atMs === 19_900 ? 80 : 2);
    series.take({ atMs, players: 1, gauges: {} });
  }
  for (const span of ['hour', 'day'] as const) {
    const samples = series.samples(span);
    expect(samples).toHaveLength(720);
    expect(samples.filter(({ tick }) => tick?.maxMs === 80)).toHaveLength(1);
    expect(samples[0]).toMatchObject({ tick: { meanMs: 2 }, commit: null });
  }
});
