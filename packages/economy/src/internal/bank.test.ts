import { Toast } from '@applejack/core';
import type { Player } from '@applejack/testing';
import { expect, test } from 'vitest';
import {
  BankView,
  CloseSharedAccount,
  Deposit,
  LeaveSharedAccount,
  MINT,
  MoveFunds,
  OpenSharedAccount,
  Pay,
  PayeeView,
  SetAccountRole,
  StatementQuery,
  TransferFunds,
  Withdraw,
  bankAccount,
  cashAccount,
  type AccountRole,
} from '../index.ts';
import { bootTown, outcomeOf } from './town.fixture.ts';

const balances = async (player: Player) =>
  (await player.view(BankView)).accounts.map(({ balance }) => balance);

async function bootClub(role: AccountRole | null, settings = {}) {
  const town = await bootTown(settings);
  const { account } = await town.ada.run(OpenSharedAccount, { name: 'Chess club' });
  await town.ada.run(Deposit, { account, amount: 500 });
  await town.ada.run(SetAccountRole, { account, characterId: town.bo.characterId, role });
  return { ...town, account };
}

test('cash goes in and out at the bank, and transfers work from anywhere', async () => {
  const { game, ada, bo, cash, economy } = await bootTown();
  await ada.run(Deposit, { amount: 500 });
  await ada.run(Withdraw, { amount: 100 });
  expect(await outcomeOf(ada.attempt(Withdraw, { amount: 401 }))).toBe(
    'economy.insufficient-funds',
  );
  await game.admin.run('world.teleport', { characterId: ada.characterId, place: 'field' });
  expect(await outcomeOf(ada.attempt(Withdraw, { amount: 1 }))).toBe('world.not-there');
  expect(await outcomeOf(ada.attempt(Deposit, { amount: 1 }))).toBe('world.not-there');
  await bo.run('characters.leave');
  const { characterId: to } = await ada.view(PayeeView, { name: 'BO' });
  await ada.run(TransferFunds, { to, amount: 150 });
  expect([cash(), await balances(ada)]).toEqual([[1600, 2000], [250]]);
  expect(economy.balanceOf(bankAccount(bo.characterId))).toBe(150);
  await game.stop();
});

test('transfers past the speaking rate arrive without a toast', async () => {
  const { game, ada, bo, economy } = await bootTown();
  await ada.run(Deposit, { amount: 50 });
  for (let count = 0; count < 50; count++)
    await ada.run(TransferFunds, { to: bo.characterId, amount: 1 });
  expect(economy.balanceOf(bankAccount(bo.characterId))).toBe(50);
  expect(bo.notices(Toast)).toHaveLength(10);
  await game.stop();
});

test("nobody can use another's money, or the mint", async () => {
  const { game, ada, bo } = await bootTown();
  await ada.run(Deposit, { amount: 500 });
  for (const account of [
    MINT,
    bankAccount(ada.characterId),
    cashAccount(ada.characterId),
    'nothing',
  ]) {
    const into = bankAccount(bo.characterId);
    expect([
      await outcomeOf(bo.attempt(Withdraw, { account, amount: 1 })),
      await outcomeOf(bo.attempt(TransferFunds, { from: account, to: bo.characterId, amount: 1 })),
      await outcomeOf(bo.attempt(MoveFunds, { from: account, into, amount: 1 })),
    ]).toEqual(Array(3).fill('economy.no-access'));
    await expect(bo.query(StatementQuery, { account })).rejects.toMatchObject({
      code: 'economy.no-access',
    });
  }
  await game.stop();
});

test.each([
  [null, [false, false, false, false]],
  ['viewer', [true, false, false, false]],
  ['contributor', [true, true, false, false]],
  ['manager', [true, true, true, false]],
  ['owner', [true, true, true, true]],
] as const)('the role %s may read, deposit, withdraw and close: %j', async (role, rights) => {
  const { game, bo, account } = await bootClub(role);
  expect([
    await bo.query(StatementQuery, { account }).then(Boolean, () => false),
    (await bo.attempt(Deposit, { account, amount: 1 })).ok,
    (await bo.attempt(Withdraw, { account, amount: 1 })).ok,
    (await bo.attempt(CloseSharedAccount, { account })).ok,
  ]).toEqual(rights);
  await game.stop();
});

test('a shared account always has one owner, who keeps the balance when it closes', async () => {
  const { game, ada, bo, account } = await bootClub('manager');
  const toOwner = { account, characterId: bo.characterId, role: 'owner' } as const;
  expect(await outcomeOf(bo.attempt(SetAccountRole, toOwner))).toBe('economy.no-access');
  expect(await outcomeOf(ada.attempt(LeaveSharedAccount, { account }))).toBe('economy.owner-stays');
  await ada.run(SetAccountRole, toOwner);
  expect((await ada.view(BankView)).accounts[1]).toMatchObject({
    name: 'Chess club',
    members: [
      { name: 'Ada', role: 'manager' },
      { name: 'Bo', role: 'owner' },
    ],
  });
  await bo.run(CloseSharedAccount, { account });
  expect([await balances(ada), await balances(bo)]).toEqual([[0], [500]]);
  await game.stop();
});

test("a deleted owner's account passes to a member, and goes with the last", async () => {
  const { game, ada, bo, account, economy } = await bootClub('viewer');
  await ada.run('characters.delete', { characterId: ada.characterId });
  expect((await bo.view(BankView)).accounts[1]).toMatchObject({ role: 'owner', balance: 500 });
  await bo.run('characters.delete', { characterId: bo.characterId });
  expect(JSON.stringify(game.kernel.snapshot())).not.toContain(account);
  expect(economy.audit()).toEqual({ sum: 0, accountCount: 1, isBalanced: true });
  await game.stop();
});

test('accounts and members are limited', async () => {
  const { game, ada, bo, account } = await bootClub(null, { maxOwnedAccounts: 1, maxMembers: 1 });
  expect([
    await outcomeOf(ada.attempt(OpenSharedAccount, { name: 'Second' })),
    await outcomeOf(
      ada.attempt(SetAccountRole, { account, characterId: bo.characterId, role: 'viewer' }),
    ),
    await outcomeOf(bo.attempt(OpenSharedAccount, { name: 'Two\nlines' })),
  ]).toEqual(['economy.too-many-accounts', 'economy.too-many-members', 'core.invalid-input']);
  await game.stop();
});

test('a statement pages back through every movement, with its reason, after a restart', async () => {
  const { game, ada, bo } = await bootTown();
  await bo.run(Pay, { to: ada.characterId, amount: 30 });
  await ada.run(Deposit, { amount: 5 });
  await game.restart();
  await ada.enter();
  const { lines, next } = await ada.query(StatementQuery, { limit: 2 });
  expect(lines).toMatchObject([
    { change: -5, reason: 'economy.deposit', description: 'Deposit' },
    { change: 30, counterparty: 'Bo', by: 'Bo' },
  ]);
  expect(await ada.query(StatementQuery, { limit: 2, before: String(next) })).toMatchObject({
    lines: [{ change: 2000, description: 'Starting cash', counterparty: null }],
    next: null,
  });
  await game.stop();
});
