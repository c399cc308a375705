import { expect, test } from 'vitest';
import { Accounts, Logins } from '../index.ts';
import { lookAlikeKeys } from './look-alikes.ts';
import { openTown, password, refused } from './town.fixture.ts';

const clash = (a: string, b: string) =>
  lookAlikeKeys(a).some((key) => lookAlikeKeys(b).includes(key));

test.each([
  ['Cop', 'C\u043ep'],
  ['cop', '\u0421\u041e\u0420'],
  ['Bob', '\u0412\u041e\u0412'],
  ['Bob', 'B0B'],
  ['Anna', '\u0391nna'],
  ['bill', 'BiII'],
  ['Bill', 'BILL'],
  ['Admin', 'Adrnin'],
  ['ADMIN', 'adrnin'],
  ['Zo\u00eb', 'Zo\u0451'],
  ['Ann', '\uff21\u{1d427}n'],
  ['Bot1', 'Botl'],
  ['Ian', 'lan'],
  ["O'Hara", 'O\u02bcHara'],
])('%s looks like %s', (a, b) => {
  expect([clash(a, b), clash(b, a)]).toEqual([true, true]);
});

test.each([
  ['Kai', 'Kal'],
  ['Mei', 'Mel'],
  ['Zoe', 'Zoë'],
  ['Bot1', 'Bot10'],
  ['Ann Lee', 'Annlee'],
  ['Иван', 'Ivan'],
])('%s does not look like %s', (a, b) => {
  expect(clash(a, b)).toBe(false);
});

test('numbered names never clash', () => {
  const keys = Array.from({ length: 3000 }, (_, n) => lookAlikeKeys(`Bot${n}`)).flat();
  expect(new Set(keys).size).toBe(keys.length);
});

test('a look-alike is taken in every world that shares the logins, also by a name that was stored with no keys', async () => {
  const first = await openTown();
  await first.credentials.createAccount(
    { accountId: 'old', name: 'Mayor', nameKey: 'mayor' },
    { provider: 'password', subject: 'mayor', passwordHash: 'hash' },
  );
  await first.join('Cop');
  for (const { game } of [first, await openTown({}, { ports: first })]) {
    const logins = game.service(Logins);
    for (const name of ['C\u043ep', 'May0r']) {
      await refused(logins.signUp({ name, password }), 'name-taken');
      await refused(logins.logInWith({ provider: 'club', subject: '1', name }), 'name-taken');
    }
  }
});

test('stored names that clash both stay, and each is found by its own name', async () => {
  const { game } = await openTown();
  const names = ['Cop', 'C\u043ep'];
  for (const name of names) game.service(Accounts).admit({ accountId: name, name });
  await game.restart();
  expect(names.map((name) => game.service(Accounts).named(name)?.id)).toEqual(names);
});
