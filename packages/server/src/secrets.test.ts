import { scryptSync } from 'node:crypto';
import { expect, test } from 'vitest';
import { SECRETS } from './secrets.ts';

test('a password is salted, and only it matches its hash', async () => {
  const [first, second] = await Promise.all([
    SECRETS.hashPassword('open sesame'),
    SECRETS.hashPassword('open sesame'),
  ]);
  expect(first).not.toBe(second);
  expect(
    await Promise.all(
      ['open sesame', 'open sesamE'].map((password) => SECRETS.verifyPassword(password, first)),
    ),
  ).toEqual([true, false]);
});

test('a hash that was made at another cost still works', async () => {
  const key = scryptSync('open sesame', 'salt', 32, { N: 1024, r: 8, p: 1 }).toString('base64url');
  expect(await SECRETS.verifyPassword('open sesame', `scrypt$1024,8,1$salt$${key}`)).toBe(true);
});
