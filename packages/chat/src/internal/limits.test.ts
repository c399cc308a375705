import { JournalQuery, PrivateFactsRead } from '@applejack/core';
import { expect, test } from 'vitest';
import { bootTown, heardBy, type } from './town.fixture.ts';

test('all channels share one speaking rate, which a refused line does not use', async () => {
  const { game, ada, bo } = await bootTown();
  for (let count = 0; count < 20; count++)
    expect(await type(ada, '/radio Hi')).toBe('chat.no-radio');
  for (let count = 0; count < 50; count++) await type(ada, '/pm Bo Hello');
  expect(heardBy(bo)).toHaveLength(10);
  for (const line of ['Hello', '/me waves', '/ooc Hello', '/roll 1d6'])
    expect(await type(ada, line)).toBe('characters.speaking-too-fast');
  expect([await type(ada, '/help'), await type(bo, 'Hush')]).toEqual(['done', 'done']);
  await game.advance(1000);
  expect([await type(ada, 'One'), await type(ada, 'Two')]).toEqual([
    'done',
    'characters.speaking-too-fast',
  ]);
  await game.stop();
});

test('an admin cannot read a private message, and an owner who does is recorded', async () => {
  const { game, ada, bo, cy } = await bootTown();
  await game.admin.run('accounts.grant-role', { accountId: bo.actor.id, role: 'admin' });
  await game.admin.run('accounts.grant-role', { accountId: cy.actor.id, role: 'owner' });
  await type(ada, '/pm Bo The password is swordfish');
  await type(ada, 'I like swordfish');
  const found = async (reader) =>
    (
      await reader.query(JournalQuery, { mentioning: 'swordfish', includePrivate: true })
    ).entries.map(({ reason }) => reason);
  expect(await found(bo)).toEqual(['chat.say']);
  expect(await found(cy)).toEqual(['chat.say', 'chat.pm']);
  expect(game.facts(PrivateFactsRead)).toContainEqual({
    readerId: cy.actor.id,
    sequences: [expect.any(Number)],
  });
  await game.stop();
});
