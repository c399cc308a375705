import { PanelHistoryQuery, Toast, ToolsView } from '@applejack/core';
import { expect, test } from 'vitest';
import {
  Bank,
  CloseSharedAccount,
  Deposit,
  GrantCash,
  LeaveSharedAccount,
  OpenSharedAccount,
  Pay,
  SetAccountRole,
  TransferFunds,
  Withdraw,
  bankAccount,
  cashAccount,
} from '../index.ts';
import { bootTown } from './town.fixture.ts';

const BANK = 'economy.bank';
const toasts = (player) => player.notices(Toast).map(({ text }) => text);
const labels = (panel) => panel.actions().map(({ label }) => label);
const blocked = (panel) =>
  Object.fromEntries(
    panel
      .actions()
      .flatMap(({ label, unavailable }) => (unavailable ? [[label, unavailable]] : [])),
  );
const statement = (player, input, before = undefined) =>
  player.query(PanelHistoryQuery, { name: BANK, input, before });

async function bootClub(role = 'manager') {
  const town = await bootTown();
  const { account } = await town.ada.run(OpenSharedAccount, { name: 'Club' });
  await town.ada.run(SetAccountRole, { account, characterId: town.bo.characterId, role });
  return { ...town, account };
}

test("each of the bank's forms moves the money that it says", async () => {
  const { game, ada, bo, cash, economy } = await bootTown();
  expect((await ada.view(ToolsView)).tools).toContainEqual(
    expect.objectContaining({ panel: BANK, key: 'B' }),
  );
  const { account } = await (await ada.panel(BANK)).press('Open', { values: { name: 'Club' } });
  const bank = await ada.panel(BANK, { account });
  await bank.press('Deposit', { values: { amount: 500 } });
  await bank.press('Withdraw', { values: { amount: 100 } });
  await bank.press('Transfer', { values: { amount: 30, to: bo.characterId } });
  const into = bank.action('Move').fields[1].options[0].value;
  await bank.press('Move', { values: { amount: 7, into } });
  const accounts = [account, bankAccount(ada.characterId), bankAccount(bo.characterId)];
  expect(accounts.map((each) => economy.balanceOf(each))).toEqual([363, 7, 30]);
  expect(cash()).toEqual([1600, 2000]);

  const later = await ada.panel(BANK, { account });
  expect(later.action('Close the account').ask).toContain('$363');
  await later.press('Close the account');
  expect((await ada.panel(BANK, { account })).text).toContain('$370');
  await game.stop();
});

test.each([
  ['viewer', ['Leave']],
  ['contributor', ['Deposit', 'Leave']],
  ['manager', ['Deposit', 'Withdraw', 'Transfer', 'Move', 'Leave']],
])('a %s is offered %j', async (role, offered) => {
  const { game, bo, account } = await bootClub(role);
  const panel = await bo.panel(BANK, { account });
  expect(labels(panel)).toEqual(offered);
  await panel.press('Leave');
  expect((await bo.panel(BANK, { account })).text).not.toContain('Club');
  await game.stop();
});

test('what cannot be done at the bank says why', async () => {
  const { game, ada, economy } = await bootTown({ maxOwnedAccounts: 1 });
  const { characterId } = ada;
  const empty = 'There is nothing in this account.';
  expect(blocked(await ada.panel(BANK))).toEqual({ Withdraw: empty, Transfer: empty });
  await ada.run(Deposit, { amount: 2000 });
  expect(blocked(await ada.panel(BANK))).toEqual({ Deposit: 'You have no cash.' });

  await game.admin.run('world.teleport', { characterId, place: 'field' });
  const away = await ada.panel(BANK);
  expect(Object.keys(blocked(away))).toEqual(['Deposit', 'Withdraw', 'Open']);
  await expect(away.press('Withdraw', { values: { amount: 1 } })).rejects.toThrow(
    blocked(away).Withdraw,
  );
  expect(away.action('Go there').input).toMatchObject({ place: 'bank' });

  economy.setFrozen(bankAccount(characterId), true);
  game.service(Bank).openShared(characterId, 'Club');
  expect(blocked(await ada.panel(BANK))).toMatchObject({
    Transfer: 'Staff have frozen that money.',
    Open: 'Nobody can own more than 1 shared account.',
  });
  await game.stop();
});

test('handing an account over asks first, and no owner can leave it ownerless', async () => {
  const { game, ada, bo, account } = await bootClub();
  const panel = await ada.panel(BANK, { account });
  expect(panel.action('Set role').fields[1].options.map(({ value }) => value)).not.toContain(
    'owner',
  );
  expect(panel.action('Make owner').ask).toMatch(/^Give “Club” and all its money to Bo\?/);
  await expect(panel.press('Leave')).rejects.toThrow(
    panel.action('Leave').unavailable ?? 'no reason',
  );
  for (const role of ['manager', null]) {
    const values = { characterId: ada.characterId, role };
    await expect(panel.press('Set role', { values })).rejects.toThrow('needs its owner');
  }
  await panel.press('Make owner');
  expect(labels(await ada.panel(BANK, { account }))).not.toContain('Make owner');
  await (await bo.panel(BANK, { account })).press('Remove', { rowId: ada.characterId });
  expect((await bo.panel(BANK, { account })).rows).toMatchObject([
    { title: 'Bo', details: ['Owner'] },
  ]);
  await game.stop();
});

test('a shared statement says who acted and the balance after, on every page', async () => {
  const { game, ada, bo, account } = await bootClub();
  const cy = await game.join('Cy');
  for (let count = 0; count < 21; count++) await ada.run(Deposit, { account, amount: 10 });
  await bo.run(TransferFunds, { from: account, to: cy.characterId, amount: 25 });
  const first = await statement(ada, { account });
  expect(first.rows.slice(0, 2)).toMatchObject([
    { title: 'Transfer', details: ['Cy', 'by Bo', 'balance $185'], value: '−$25', mood: 'bad' },
    { title: 'Deposit', details: ['by Ada', 'balance $210'], value: '+$10', mood: 'good' },
  ]);
  await bo.run(Withdraw, { account, amount: 100 });
  const second = await statement(ada, { account }, first.next);
  expect(second.rows.map(({ details }) => details.at(-1))).toEqual(['balance $20', 'balance $10']);
  expect(second.next).toBeNull();
  await expect(statement(ada, { account }, 'yesterday')).rejects.toThrow('no such page');

  // A stranger who names the account gets their own.
  expect((await statement(cy, { account })).rows).toMatchObject([
    { details: ['Club', 'by Bo', 'balance $25'] },
  ]);
  expect((await statement(cy, { account: 'cash' })).rows).toMatchObject([
    { title: 'Starting cash', details: ['balance $2,000'] },
  ]);
  await game.stop();
});

test("the pay window pays the one it names, in the town's currency, or says why not", async () => {
  const { game, ada, bo, cash, economy } = await bootTown({
    currency: { format: '{amount} crowns' },
  });
  const open = () => ada.panel('economy.pay', { to: bo.characterId });
  expect(await open()).toMatchObject({ title: 'Pay Bo' });
  await (await open()).press('Pay', { values: { amount: 40 } });
  expect(cash()).toEqual([1960, 2040]);
  expect(toasts(bo)).toEqual(['Ada paid you 40 crowns.']);
  expect(
    JSON.stringify([
      await open(),
      await ada.panel(BANK),
      await statement(ada, { account: 'cash' }),
    ]),
  ).not.toContain('$');
  economy.setFrozen(cashAccount(ada.characterId), true);
  expect(blocked(await open())).toEqual({ Pay: 'Staff have frozen that money.' });
  await game.admin.run('world.teleport', { characterId: bo.characterId, place: 'field' });
  expect(blocked(await open())).toEqual({ Pay: 'Bo is too far away.' });
  await game.stop();
});

test('people are told what others did to their money and their accounts', async () => {
  const { game, ada, bo, account } = await bootClub('viewer');
  const setRole = (role) => ada.run(SetAccountRole, { account, characterId: bo.characterId, role });
  for (const role of ['viewer', 'manager', null, 'viewer']) await setRole(role);
  await bo.run(LeaveSharedAccount, { account });
  await setRole('viewer');
  await ada.run(CloseSharedAccount, { account });
  await game.admin.run(GrantCash, { characterId: bo.characterId, amount: 5 });
  const added = 'Ada added you to the account “Club”. Your role: Viewer.';
  expect(toasts(bo)).toEqual([
    added,
    'Ada changed your role in the account “Club” to Manager.',
    'Ada removed you from the account “Club”.',
    added,
    added,
    'Ada closed the account “Club”.',
    'Staff gave you $5.',
  ]);
  expect(toasts(ada)).toEqual(['Bo left the account “Club”.']);
  await game.stop();
});

test('an heir is told that the account is theirs', async () => {
  const { game, ada, bo } = await bootClub();
  await ada.run('characters.delete', { characterId: ada.characterId });
  expect(toasts(bo).at(-1)).toBe('The owner of the account “Club” is gone, so it is yours now.');
  await game.stop();
});

test('past the speaking rate, payments and roles go through without a toast', async () => {
  const { game, ada, bo, cash, account } = await bootClub();
  for (let count = 0; count < 30; count++) {
    await ada.run(Pay, { to: bo.characterId, amount: 1 });
    await ada.run(SetAccountRole, {
      account,
      characterId: bo.characterId,
      role: count % 2 ? 'viewer' : null,
    });
  }
  expect(cash()).toEqual([1970, 2030]);
  expect(toasts(bo)).toHaveLength(10);
  await game.stop();
});
