import { expect, test } from 'vitest';
import { Logins } from '../index.ts';
import { openTown, password, refused } from './town.fixture.ts';

const local = { address: '127.0.0.1', isLocal: true };

test('wrong logins through a local proxy lock out only the names that were guessed', async () => {
  const { game, join } = await openTown();
  await join('Ada');
  const logins = game.service(Logins);
  for (let n = 0; n < 150; n++)
    await refused(logins.logIn({ name: `N${n % 15}`, password }, local), 'wrong-credentials');
  await refused(logins.logIn({ name: 'N0', password }, local), 'too-many-attempts');
  expect(await logins.logIn({ name: 'Ada', password }, local)).toHaveProperty('token');
});

async function flood(from) {
  const town = await openTown();
  await town.join('Ada');
  const { game, secrets, counts } = town;
  const { hashPassword } = secrets;
  secrets.hashPassword = async (typed) => {
    const hash = await hashPassword(typed);
    await new Promise(setImmediate);
    return hash;
  };
  counts.hashings = 0;
  const logins = game.service(Logins);
  const over = Promise.allSettled(
    Array.from({ length: 300 }, (_, n) => logins.logIn({ name: `N${n}`, password }, from)),
  );
  await new Promise(setImmediate);
  return { logins, counts, over };
}

test.each([
  ['another address', { address: '192.0.2.1' }, { address: '192.0.2.2' }],
  ['a local proxy', local, { address: '192.0.2.2' }],
  ['the same local proxy', local, local],
])('a login does not wait behind a flood from %s', async (_, flooder, newcomer) => {
  const { logins, counts, over } = await flood(flooder);
  await logins.logIn({ name: 'Ada', password }, newcomer);
  expect(counts.hashings).toBeLessThanOrEqual(10);
  await over;
});

test('logins whose callers have gone are not hashed', async () => {
  let isGone = false;
  const { counts, over } = await flood({ ...local, isAbandoned: () => isGone });
  const { hashings } = counts;
  isGone = true;
  await over;
  expect(counts.hashings).toBe(hashings);
});

test("a login past an account's hundredth ends its oldest token", async () => {
  const { game, join } = await openTown();
  const [ada, bo] = [await join('Ada'), await join('Bo')];
  const logins = game.service(Logins);
  const tokens = [ada.token];
  for (let n = 0; n < 100; n++) tokens.push((await logins.logIn({ name: 'Ada', password })).token);
  const live = await Promise.all([...tokens, bo.token].map((token) => logins.authenticate(token)));
  expect(live.map(Boolean)).toEqual([false, ...Array(101).fill(true)]);
});

test('a full town takes no sign-up, and lets its players in', async () => {
  const { game, join } = await openTown({ maxAccounts: 1 });
  await join('Ada');
  await refused(game.service(Logins).signUp({ name: 'Bo', password }), 'town-full');
  expect(await game.service(Logins).logIn({ name: 'Ada', password })).toHaveProperty('token');
});

test('one address leaves a place free for hashing', async () => {
  const { game, secrets } = await openTown();
  const hashing = { now: 0, most: 0 };
  secrets.hashPassword = async () => {
    hashing.most = Math.max(hashing.most, ++hashing.now);
    await new Promise(setImmediate);
    return String(hashing.now--);
  };
  const guessFrom = (...addresses) =>
    Promise.allSettled(
      addresses.map((address, n) =>
        game.service(Logins).logIn({ name: `N${n}`, password }, { address }),
      ),
    );
  await guessFrom('192.0.2.1', '192.0.2.1', '192.0.2.1');
  expect(hashing.most).toBe(1);
  await guessFrom('192.0.2.1', '192.0.2.1', '192.0.2.2');
  expect(hashing.most).toBe(2);
});
