import { ApiKeys, Invitations } from '@applejack/accounts';
import { Registries } from '@applejack/core';
import { MINT, MoneyMoved, cashAccount } from '@applejack/economy';
import { ReportsView } from '@applejack/staff';
import { InstanceKinds, Instances, World } from '@applejack/world';
import { z } from 'zod';
import type { Scene } from '../troupe.ts';

const Reports = z.compile(ReportsView.output);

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

/** Ada, a moderator, looks into Bo's report of Cy. */
export const supervising: Scene = async ({ staff, ada, bo, cy }) => {
  const role = { accountId: ada.actor.id, role: 'moderator' };
  const suspect = { characterId: cy.characterId };
  await bo.run('characters.block', suspect);
  await bo.run('characters.blocks');
  await bo.run('staff.report', { text: 'Cy took my pie' });
  await staff.run('accounts.grant-role', role);
  await ada.run('staff.online');
  await ada.run('staff.reports');
  const [first] = Reports.safeParse(await ada.see(ReportsView.name)).data?.reports ?? [];
  const report = { report: first?.report ?? 1 };
  await ada.run('staff.claim-report', report);
  await ada.run('staff.goto-report', report);
  await ada.run('staff.spectate', suspect);
  await ada.run('staff.stop-spectating');
  await ada.run('staff.goto', suspect);
  await ada.run('staff.bring', { characterId: bo.characterId });
  await ada.run('staff.back', { characterId: bo.characterId });
  await ada.run('staff.reply-report', { ...report, text: 'I have had a word' });
  await ada.run('staff.close-report', report);
  await ada.run('staff.announce', { text: 'Leave the pies alone' });
  await staff.run('accounts.revoke-role', role);
  await bo.run('characters.unblock', suspect);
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

/** What a game engine's scripts do. */
export const scripts: Scene = async ({ staff, ada: { characterId }, stage: { chance } }) => {
  const reason = 'simulation';
  const cash = { characterId, amount: chance.int(-3, 3), reason };
  const apples = { characterId, item: 'apple', count: chance.int(-2, 2), reason };
  await staff.run('economy.adjust', cash);
  await staff.run('inventory.adjust', apples);
  const commands = [
    { name: 'economy.adjust', input: cash },
    { name: 'inventory.adjust', input: apples },
  ];
  await staff.run('core.together', { commands });
  await staff.run('characters.damage', { characterId, amount: 1, reason });
};

/** Someone drops an item in a copy of the town, which then closes. */
export const visit: Scene = async ({ staff, ada, stage: { server } }) => {
  const instance = `simulation.${staff.actor.id.toLowerCase()}`;
  const release = server.service(Registries).open(InstanceKinds).add({ name: instance });
  await server.ask(() =>
    Promise.resolve(server.service(Instances).open(instance, { kind: instance })),
  );
  await staff.run('world.teleport', { characterId: ada.characterId, instance });
  await ada.run('inventory.drop');
  await staff.run('world.close-instance', { instance });
  release();
};

/** A character leaves or is deleted with all that it has. It also keeps the world from growing. */
export const farewell: Scene = async ({ players, ada, stage: { chance } }) => {
  const bot = chance.pick(players) ?? ada;
  await bot.run('characters.leave');
  for (const characterId of await bot.list('characterId', 'characters.list'))
    await bot.run('characters.delete', { characterId });
};
