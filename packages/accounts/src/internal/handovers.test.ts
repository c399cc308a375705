import { expect, test } from 'vitest';
import { Handovers, Logins, Moderation, Recovery } from '../index.ts';
import { openTown, refused } from './town.fixture.ts';

async function withCode() {
  const { game, join } = await openTown({ tokenLifetimeDays: 1 });
  const ann = await join('Ann');
  const [handovers, logins] = [game.service(Handovers), game.service(Logins)];
  const { code } = await handovers.issue(ann.token, 'north');
  return { game, ann, handovers, logins, code };
}

test('a code swaps a token for another, once, and does not make a login last longer', async () => {
  const { game, ann, handovers, logins } = await withCode();
  await game.advance(23 * 3_600_000);
  const { code } = await handovers.issue(ann.token, 'north');
  const tries = await Promise.allSettled([1, 2].map(() => handovers.redeem(code, 'north')));
  expect(tries.map(({ status }) => status)).toEqual(['fulfilled', 'rejected']);
  const { token } = tries[0].value;
  expect([await logins.authenticate(ann.token), await logins.authenticate(token)]).toEqual([
    undefined,
    { accountId: ann.accountId },
  ]);
  await game.advance(3_600_001);
  expect(await logins.authenticate(token)).toBeUndefined();
});

test.each([
  ['a minute', ({ game }) => game.advance(60_001)],
  ['a later code', ({ handovers, ann }) => handovers.issue(ann.token, 'north')],
  ['a logout', ({ logins, ann }) => logins.logOut(ann.token)],
  [
    'a revocation',
    ({ game, ann }) => game.service(Recovery).revokeTokens(ann.actor, ann.accountId),
  ],
])('%s ends a code', async (_, end) => {
  const town = await withCode();
  await end(town);
  await refused(town.handovers.redeem(town.code, 'north'), 'wrong-handover');
});

test('another audience, or a ban, is refused, and the old token goes on', async () => {
  const { game, ann, handovers, logins, code } = await withCode();
  await refused(handovers.redeem(code, 'east'), 'wrong-handover');
  game.service(Moderation).ban(ann.accountId);
  await refused(handovers.redeem(code, 'north'), 'banned');
  game.service(Moderation).unban(ann.accountId);
  expect(await logins.authenticate(ann.token)).toBeDefined();
});
