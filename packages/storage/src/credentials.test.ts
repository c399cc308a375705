import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from './database.fixture.ts';
import { openSqlite } from './index.ts';

const ann = { accountId: 'a', name: 'Ann', nameKey: 'ann' };
const password = { provider: 'password', subject: 'ann' };

async function withAnn() {
  const database = await openSqlite(join(scratchFolder(), 'world.sqlite'));
  onTestFinished(() => database.close());
  expect(await database.credentials.createAccount(ann, { ...password, passwordHash: 'hash' })).toBe(
    'created',
  );
  return database.credentials;
}

test('an account and its identity are stored together or not at all', async () => {
  const credentials = await withAnn();
  const steam = { provider: 'steam', subject: '1', passwordHash: null };
  const bob = { accountId: 'b', name: 'Bob', nameKey: 'bob' };
  expect(await credentials.createAccount({ ...ann, accountId: 'b' }, steam)).toBe('name-taken');
  expect(await credentials.createAccount(bob, { ...password, passwordHash: null })).toBe(
    'identity-taken',
  );
  expect(await credentials.createAccount(bob, steam)).toBe('created');
  expect(await credentials.findIdentity(password)).toEqual({
    accountId: 'a',
    name: 'Ann',
    passwordHash: 'hash',
  });
});

test('of many who want one name at once, one gets it', async () => {
  const credentials = await withAnn();
  const attempts = ['1', '2', '3'].map((id) =>
    credentials.createAccount(
      { accountId: id, name: 'Cy', nameKey: 'cy' },
      { provider: 'steam', subject: id, passwordHash: null },
    ),
  );
  expect((await Promise.all(attempts)).sort()).toEqual(['created', 'name-taken', 'name-taken']);
});

test('an identity is linked once', async () => {
  const credentials = await withAnn();
  const steam = { provider: 'steam', subject: "1' or '1'='1" };
  expect([
    await credentials.linkIdentity('a', steam),
    await credentials.linkIdentity('a', steam),
  ]).toEqual([true, false]);
  expect(await credentials.findIdentity(steam)).toEqual({
    accountId: 'a',
    name: 'Ann',
    passwordHash: null,
  });
  expect(await credentials.findIdentity({ ...steam, subject: '1' })).toBeUndefined();
});

test('tokens are found until they are deleted or swept', async () => {
  const credentials = await withAnn();
  for (const expiresAtMs of [1, 2, 3])
    await credentials.addToken({ tokenHash: `t${expiresAtMs}`, accountId: 'a', expiresAtMs });
  await credentials.deleteExpiredTokens(1);
  await credentials.deleteToken('t2');
  expect(await Promise.all(['t1', 't2', 't3'].map((hash) => credentials.findToken(hash)))).toEqual([
    undefined,
    undefined,
    { accountId: 'a', name: 'Ann', expiresAtMs: 3 },
  ]);
});
