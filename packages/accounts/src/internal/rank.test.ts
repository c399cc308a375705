import { MemoryStorage } from '@applejack/core/host';
import { expect, test, vi } from 'vitest';
import {
  ApiKeys,
  Ban,
  DefineRole,
  DeleteRole,
  Kick,
  Moderation,
  Mute,
  Recovery,
  RevokeApiKey,
  RevokeRole,
  Unban,
  Unmute,
} from '../index.ts';
import { openTown, refused } from './town.fixture.ts';

test.each(['moderator', 'admin', 'owner'])('one %s cannot sanction another', async (role) => {
  const { join } = await openTown();
  const [ann] = [await join('Ann', role), await join('Bo', role)];
  for (const command of [Kick, Ban, Mute])
    await refused(ann.run(command, { account: 'Bo' }), 'outranked');
});

test.each(['admin', 'owner'])("one %s cannot take another's role, login or key", async (role) => {
  const { game, join } = await openTown();
  const [ann, { accountId, actor }] = [await join('Ann', role), await join('Bo', role)];
  const [keys, recovery] = [game.service(ApiKeys), game.service(Recovery)];
  await refused(ann.run(RevokeRole, { accountId, role }), 'outranked');
  await refused(recovery.issueReset(ann.actor, accountId), 'outranked');
  await refused(recovery.revokeTokens(ann.actor, accountId), 'outranked');
  await refused(
    ann.run(RevokeApiKey, { keyId: (await keys.create(actor, { name: 'B' })).keyId }),
    'outranked',
  );

  const { keyId } = await keys.create(ann.actor, { name: 'A', permissions: ['accounts.ban'] });
  await refused(game.as({ kind: 'api-key', id: keyId }).run(Ban, { account: 'Bo' }), 'outranked');
  await ann.run(RevokeApiKey, { keyId });
  await ann.run(RevokeRole, { accountId: ann.accountId, role });
});

test('a role cannot be weakened under an equal who holds it', async () => {
  const { game, join } = await openTown();
  const clerk = { name: 'clerk', rank: 10, permissions: ['accounts.define-roles'] };
  await game.admin.run(DefineRole, clerk);
  const [ann] = [await join('Ann', 'clerk'), await join('Bo', 'clerk')];
  await refused(ann.run(DefineRole, { ...clerk, rank: 9 }), 'outranked');
  await refused(ann.run(DefineRole, { ...clerk, permissions: [] }), 'outranked');
  await refused(ann.run(DeleteRole, { name: 'clerk' }), 'outranked');
});

test('a role from the settings moderates players, and not its own kind', async () => {
  const { join } = await openTown({ roles: { usher: ['accounts.kick'], patron: [] } });
  const [ann] = [await join('Ann', 'usher'), await join('Bo', 'usher'), await join('Cy', 'patron')];
  await ann.run(Kick, { account: 'Cy' });
  await refused(ann.run(Kick, { account: 'Bo' }), 'outranked');
});

test.each([
  [Ban, Unban],
  [Mute, Unmute],
])('only its giver or a higher rank changes a sanction: $name', async (impose, lift) => {
  const { game, join } = await openTown();
  const [mo, mia] = [await join('Mo', 'moderator'), await join('Mia', 'moderator')];
  const [al, oz, oda] = [
    await join('Al', 'admin'),
    await join('Oz', 'owner'),
    await join('Oda', 'owner'),
  ];
  const pat = { account: (await join('Pat')).accountId };

  for (const [giver, others, lifter] of [
    [mo, [mia], mo],
    [mo, [mia], al],
    [oz, [mo, al, oda], oz],
    [oz, [], game.admin],
    [game.admin, [mo, al], oz],
  ]) {
    await giver.run(impose, pat);
    for (const other of others) {
      await refused(other.run(lift, pat), 'outranked');
      await refused(other.run(impose, { ...pat, minutes: 1 }), 'outranked');
    }
    await lifter.run(lift, pat);
  }

  await oz.run(impose, pat);
  await oz.run(RevokeRole, { accountId: oz.accountId, role: 'owner' });
  await refused(al.run(lift, pat), 'outranked');
  await oda.run(lift, pat);
});

test("a key's sanction is its maker's, a plugin's is anyone's, and one that has run out is nobody's", async () => {
  const { game, join } = await openTown();
  const [mo, al, pat] = [
    await join('Mo', 'moderator'),
    await join('Al', 'admin'),
    await join('Pat'),
  ];
  const { keyId } = await game
    .service(ApiKeys)
    .create(al.actor, { name: 'Bot', permissions: ['accounts.ban'] });
  await game.as({ kind: 'api-key', id: keyId }).run(Ban, { account: 'Pat' });
  await refused(mo.run(Unban, { account: 'Pat' }), 'outranked');
  await al.run(Ban, { account: 'Pat', minutes: 1 });
  await game.advance(60_000);
  await mo.run(Ban, { account: 'Pat' });
  game.service(Moderation).mute(pat.accountId);
  await mo.run(Unmute, { account: 'Pat' });
});

test('a sanction that was stored without its giver gets it from the journal', async () => {
  const storage = new MemoryStorage();
  const commit = storage.append.bind(storage);
  storage.append = (batch) =>
    commit(JSON.parse(JSON.stringify(batch, (key, value) => (key === 'by' ? undefined : value))));
  const { game, join } = await openTown({}, { storage });
  const [mo, oz] = [await join('Mo', 'moderator'), await join('Oz', 'owner')];
  for (const [name, giver] of [
    ['Pat', oz],
    ['Sam', mo],
  ]) {
    await join(name);
    await giver.run(Ban, { account: name });
  }
  await game.restart();
  expect(game.kernel.snapshot()['accounts.sanctions']?.[0]).not.toHaveProperty('by');
  await game.advance(1);
  await refused(mo.run(Unban, { account: 'Pat' }), 'outranked');
  await vi.waitFor(() => mo.run(Unban, { account: 'Sam' }));
  await oz.run(Unban, { account: 'Pat' });
});
