import { expect, test } from 'vitest';
import { suggest } from './suggest.ts';

const SETTINGS = ['host', 'port', 'maxConnections', 'idleMinutes'];

test.each([
  ['prot', 'port'],
  ['HOST', 'host'],
  ['max_connections', 'maxConnections'],
  ['connections', 'maxConnections'],
  ['idleMinute', 'idleMinutes'],
])('%s is taken for %s', (wrong, right) => {
  expect(suggest(wrong, SETTINGS)).toBe(` Did you mean "${right}"?`);
});

test('a name that is near none gets the list if that is short, and otherwise nothing', () => {
  expect(suggest('maxPlayers', SETTINGS)).toBe(
    ' Choose from: host, port, maxConnections, idleMinutes.',
  );
  expect(
    suggest(
      'maxPlayers',
      Array.from({ length: 21 }, (_, index) => `item${index}`),
    ),
  ).toBe('');
  expect(suggest('maxPlayers', [])).toBe('');
});
