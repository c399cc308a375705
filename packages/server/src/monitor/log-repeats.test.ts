import { expect, onTestFinished, test, vi } from 'vitest';
import { RepeatFolder } from './log-repeats.ts';

function folding() {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const records = [];
  const folder = new RepeatFolder('info', (record) => records.push(record));
  const log = (message, fields, rest) =>
    folder.log({ level: 'error', module: 'a', message, fields, ...rest });
  return { log, records, messages: () => records.map(({ message }) => message) };
}

test('five of a kind pass each minute, and one line counts the rest', () => {
  const { log, messages } = folding();
  for (let ms = 0; ms < 120_000; ms += 5) {
    log('broke');
    vi.advanceTimersByTime(5);
  }
  const minute = [...Array(5).fill('broke'), '11995 more like this: broke'];
  expect(messages()).toEqual([...minute, ...minute]);
});

test('errors from one throw site are repeats, whatever they say', () => {
  const { log, messages } = folding();
  for (let count = 1; count <= 9; count++) log(`no ${count}`, { error: new Error(`no ${count}`) });
  log('elsewhere', { error: new Error('no 1') });
  vi.advanceTimersByTime(60_000);
  expect(messages().slice(4)).toEqual(['no 5', 'elsewhere', '4 more like this: no 6']);
});

test('every incident id reaches the log', () => {
  const { log, records } = folding();
  const error = new Error('no');
  for (const incident of 'aaaaaaab') log('broke', { incident, error });
  vi.advanceTimersByTime(60_000);
  expect(records.map(({ fields }) => fields.incident).join('')).toBe('aaaaaba');
});

test('records that differ in module or fields all pass, and hidden levels are not counted', () => {
  const { log, records } = folding();
  for (let count = 0; count < 50; count++) {
    log('broke', {}, { module: `m${count}` });
    log('paid', { count });
    log('quiet', {}, { level: 'debug' });
  }
  vi.advanceTimersByTime(60_000);
  expect(records).toHaveLength(100);
});

test('a flood of kinds pushes out the idle ones with their counts, and not the busy one', () => {
  const { log, messages } = folding();
  for (let count = 0; count < 7; count++) log('idle');
  for (let count = 0; count < 1500; count++) {
    log('busy');
    log(`other ${count}`);
  }
  expect(messages()).toContain('2 more like this: idle');
  expect(messages().filter((message) => message.includes('busy'))).toHaveLength(5);
});
