import { ApiKeys, Invitations } from '@applejack/accounts';
import { MINT, MoneyMoved, cashAccount } from '@applejack/economy';
import { World } from '@applejack/world';
import type { Scene } from '../troupe.ts';

export const moderation: Scene = async ({ staff, cy, stage: { server } }) => {
  const account = cy.actor.id;
  const role = account.toLowerCase();
  await staff.run('accounts.define-role', { name: role, rank: 1, permissions: ['law.pardon'] });
  await staff.run('accounts.grant-role', { accountId: account, role });
  await staff.run('accounts.revoke-role', { accountId: account, role });
  await staff.run('accounts.delete-role', { name: role });
  for (const verb of ['mute', 'unmute', 'kick', 'ban', 'unban'])
    await staff.run(`accounts.${verb}`, { account });
  await staff.run('accounts.set-sign-up');

  // Secrets are made by routes, since a command's answer can reach the journal.
  await server.ask(() => server.service(ApiKeys).create(staff.actor, { name: account }));
  await server.ask(() => server.service(Invitations).issue(staff.actor));
  await staff.see('accounts.keys');
  await staff.see('accounts.invitations');
  await staff.run('accounts.revoke-key');
  await staff.run('accounts.revoke-invitation');
};

export const audit: Scene = async ({ staff, ada: { characterId }, stage: { server } }) => {
  const account = cashAccount(characterId);
  await staff.run('economy.grant', { characterId, amount: 77 });
  const { sequence = 1 } =
    server.disk.recent.findLast(
      ({ actor, facts }) =>
        actor.id === staff.actor.id && facts.some(([name]) => name === MoneyMoved.name),
    ) ?? {};
  await staff.run('economy.reverse', { sequence, from: MINT, to: account, amount: 77 });
  await staff.run('economy.freeze', { account, isFrozen: true });
  await staff.run('economy.seize', { account, amount: 5 });
  await staff.run('economy.freeze', { account, isFrozen: false });
  const [spawn] = server.service(World).spawns();
  await staff.run('world.report', {
    positions: [{ characterId, x: spawn?.x ?? 0, y: spawn?.y ?? 0 }],
  });
};

/** A character leaves or is deleted with all that it has. It also keeps the world from growing. */
export const farewell: Scene = async ({ players, ada, stage: { chance } }) => {
  const bot = chance.pick(players) ?? ada;
  await bot.run('characters.leave');
  for (const characterId of await bot.list('characterId', 'characters.list'))
    await bot.run('characters.delete', { characterId });
};
