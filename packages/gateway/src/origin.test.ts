import { expect, test } from 'vitest';
import { originOf } from './origin.ts';

test.each([
  ['192.0.2.7', '192.0.2.7', false],
  ['::ffff:192.0.2.7', '192.0.2.7', false],
  ['::ffff:127.0.0.1', '127.0.0.1', true],
  ['::1', '0:0:0:0::/64', true],
  ['2001:db8::1', '2001:db8:0:0::/64', false],
  ['2001:DB8:0:0:a:b:c:d', '2001:db8:0:0::/64', false],
  ['2001:db8::5:a:b:c:d', '2001:db8:0:5::/64', false],
])('%s counts as %s', (ip, address, isLocal) => {
  expect(originOf({ ip })).toEqual({ address, isLocal });
});
