import { expect, test } from 'vitest';
import { Ban, EngineLogins, Invitations, Logins, Unban, type Origin } from '../index.ts';
import { openTown, password, refused } from './town.fixture.ts';

const [HOUR_MS, DAY_MS] = [3_600_000, 86_400_000];
const home = { address: '192.0.2.1' };

async function town(settings = {}) {
  const opened = await openTown(settings);
  const { game } = opened;
  let count = 0;
  const identity = () => ({ provider: 'club', subject: String(++count) });
  const ways = [
    (from?: Origin, invitation?: string) =>
      game.service(Logins).signUp({ name: `P${++count}`, password, invitation }, from),
    (from?: Origin, invitation?: string) =>
      game.service(Logins).logInWith({ ...identity(), name: `P${count}`, invitation }, from),
    (from?: Origin, invitation?: string) =>
      game
        .service(EngineLogins)
        .admit(game.admin.actor, { identities: [identity()], name: 'P', invitation }, from),
  ] as const;
  const invite = async () => (await game.service(Invitations).issue(game.admin.actor)).code;
  return { ...opened, ways, invite };
}

const countOk = async (calls: Promise<unknown>[]) =>
  (await Promise.allSettled(calls)).filter(({ status }) => status === 'fulfilled').length;

test('one address signs up a class in a day and no more, by all routes together', async () => {
  const { game, ways, invite } = await town();
  expect(await countOk(ways.flatMap((way) => Array.from({ length: 15 }, () => way(home))))).toBe(
    30,
  );
  await game.advance(HOUR_MS);
  for (const way of ways) {
    await refused(way(home), 'too-many-attempts');
    await way(home, await invite());
    await way({ address: '192.0.2.2' });
    await way({ address: '127.0.0.1', isLocal: true });
  }
  await game.advance(DAY_MS);
  await ways[0](home);
});

test('a name that is taken costs no sign-up', async () => {
  const { game, join } = await town({ attempts: { signUpsPerAddress: 1 } });
  await join('Ann');
  await refused(game.service(Logins).signUp({ name: 'Ann', password }, home), 'name-taken');
  await game.service(Logins).signUp({ name: 'Bo', password }, home);
});

test('an IPv6 /56 is one address, and a /48 is four', async () => {
  const {
    ways: [, way],
  } = await town({ attempts: { signUpsPerAddress: 1 } });
  const from = (subnet: string) => way({ address: `2001:db8:0:${subnet}::/64` });
  await way({ address: '2001:db8::/64' });
  await refused(from('ff'), 'too-many-attempts');
  expect(await countOk(['100', '200', '300', '400', '500'].map(from))).toBe(3);
});

test('a provider that gives no address has one limit for all', async () => {
  const {
    game,
    ways: [, way, engine],
  } = await town({ attempts: { signUpsPerProvider: 2 } });
  expect(await countOk([way(), engine(), way(), engine()])).toBe(2);
  await game.advance(HOUR_MS);
  await engine();
});

test('a ban stops sign-ups from the last address while it lasts, but not logins or invitations', async () => {
  const { game, ways, invite } = await town();
  const logins = () => game.service(Logins);
  await logins().signUp({ name: 'Sister', password }, home);
  await logins().signUp({ name: 'Griefer', password }, { address: '192.0.2.9' });
  await logins().logIn({ name: 'Griefer', password }, home);
  await game.restart();
  await game.admin.run(Ban, { account: 'Griefer', minutes: 60 });
  for (const way of ways) {
    await refused(way(home), 'address-banned');
    await way(home, await invite());
    await way({ address: '192.0.2.9' });
  }
  await logins().logIn({ name: 'Sister', password }, home);
  await game.advance(HOUR_MS);
  await ways[0](home);
  expect(JSON.stringify([game.journal, game.kernel.snapshot(), game.logs])).not.toContain(
    '192.0.2',
  );
});

test('an address is kept as long as a login or a ban lasts', async () => {
  const {
    game,
    credentials,
    ways: [way],
  } = await town();
  const { accountId } = await way(home);
  const kept = async () =>
    (await credentials.findCode('address', `address ${accountId}`))?.expiresAtMs;
  const usual = await kept();
  expect(usual).toBeTypeOf('number');
  await game.admin.run(Ban, { account: accountId });
  expect(await kept()).toBeNull();
  await game.admin.run(Unban, { account: accountId });
  expect(await kept()).toBe(usual);
});
