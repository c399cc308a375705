import { Store } from '@applejack/core';
import { MemoryStorage } from '@applejack/core/host';
import { bootGame, type Game } from '@applejack/testing';
import { expect, test } from 'vitest';
import {
  AnyStatementQuery,
  AuditQuery,
  EconomyModule,
  Freeze,
  HoldingsView,
  Pay,
  Reverse,
  Seize,
  SupplyView,
  cashAccount,
} from '../index.ts';
import { bootTown, content, outcomeOf } from './town.fixture.ts';

async function lastMovement(game: Game, characterId: string) {
  const { lines } = await game.admin.query(AnyStatementQuery, {
    account: cashAccount(characterId),
    limit: 1,
  });
  const [line] = lines;
  if (!line) throw new Error('The statement is empty.');
  const { sequence, from, to, amount } = line;
  return { sequence, from, to, amount };
}

test('frozen money can be added to and seized, but not spent or deleted', async () => {
  const { game, ada, bo, cash } = await bootTown();
  const { characterId } = ada;
  const account = cashAccount(characterId);
  const spend = () => outcomeOf(ada.attempt(Pay, { to: bo.characterId, amount: 1 }));
  await game.admin.run(Freeze, { account });
  expect(await spend()).toBe('economy.account-frozen');
  expect(await outcomeOf(ada.attempt('characters.delete', { characterId }))).toBe(
    'economy.account-frozen',
  );
  await bo.run(Pay, { to: characterId, amount: 100 });
  await game.admin.run(Seize, { account, amount: 600 });
  expect((await game.admin.view(HoldingsView, { characterId })).accounts[0]).toMatchObject({
    balance: 1500,
    isFrozen: true,
  });
  await game.admin.run(Freeze, { account, isFrozen: false });
  expect(await spend()).toBe('done');
  expect(await game.admin.run(Seize, { account })).toEqual({ amount: 1499 });
  expect(cash()).toEqual([0, 1901]);
  await game.stop();
});

test('a movement is reversed once, from either statement, at once or after a restart', async () => {
  const { game, ada, bo, cash } = await bootTown();
  await ada.run(Pay, { to: bo.characterId, amount: 300 });
  const lines = [
    await lastMovement(game, ada.characterId),
    await lastMovement(game, bo.characterId),
  ];
  await game.admin.run(Freeze, { account: cashAccount(bo.characterId) });
  const reverseAll = () =>
    Promise.all(lines.map((line) => outcomeOf(game.admin.attempt(Reverse, line))));
  expect(await reverseAll()).toEqual(['done', 'economy.already-reversed']);
  await game.restart();
  expect(await reverseAll()).toEqual(['economy.already-reversed', 'economy.already-reversed']);
  expect(cash()).toEqual([2000, 2000]);
  const { lines: after } = await game.admin.query(AnyStatementQuery, {
    account: cashAccount(ada.characterId),
  });
  expect(after.map(({ isReversed }) => isReversed)).toEqual([false, true, false]);
  await game.stop();
});

test('only a movement that happened is reversed, and only while the money is there', async () => {
  const { game, ada, bo, economy } = await bootTown();
  await ada.run(Pay, { to: bo.characterId, amount: 300 });
  const line = await lastMovement(game, ada.characterId);
  const reverse = (changes = {}) => outcomeOf(game.admin.attempt(Reverse, { ...line, ...changes }));
  for (const changes of [
    { amount: 299 },
    { sequence: line.sequence + 1 },
    { from: line.to, to: line.from },
  ]) {
    expect(await reverse(changes)).toBe('economy.unknown-movement');
  }
  economy.charge(bo.characterId, 2100, 'spree');
  expect(await reverse()).toBe('economy.insufficient-funds');
  await expect(game.admin.run(Reverse, line)).rejects.toThrow(
    'Bo has only $200 in cash, so $300 cannot be sent back.',
  );
  economy.pay(bo.characterId, 100, 'wage');
  expect(await reverse()).toBe('done');
  await game.stop();
});

test('equal movements in one commit are each reversed once', async () => {
  const { game, ada, economy, cash } = await bootTown();
  game.service(Store).transact('prizes', () => {
    for (let count = 0; count < 25; count++) economy.pay(ada.characterId, 1, 'prize');
  });
  const line = await lastMovement(game, ada.characterId);
  for (let count = 0; count < 25; count++) await game.admin.run(Reverse, line);
  expect(await outcomeOf(game.admin.attempt(Reverse, line))).toBe('economy.already-reversed');
  expect(cash()[0]).toBe(2000);
  await game.stop();
});

test('the supply is told by reason, in bounded memory, and adds up to all the money', async () => {
  const { game, ada, bo, economy } = await bootTown();
  await ada.run(Pay, { to: bo.characterId, amount: 300 });
  economy.charge(ada.characterId, 70, 'tax');
  expect(await game.admin.view(SupplyView)).toEqual({
    total: 3930,
    flows: [
      { reason: 'economy.starting-cash', minted: 4000, burned: 0 },
      { reason: 'tax', minted: 0, burned: 70 },
    ],
  });
  for (let count = 0; count < 300; count++) economy.pay(ada.characterId, 1, `prize ${count}`);
  const { total, flows } = await game.admin.view(SupplyView);
  expect(flows).toHaveLength(201);
  expect([total, flows.reduce((sum, { minted, burned }) => sum + minted - burned, 0)]).toEqual([
    4230, 4230,
  ]);
  await game.stop();
});

test('the audit finds a balance that was changed behind the ledger', async () => {
  const { game, ada } = await bootTown();
  expect(await game.admin.query(AuditQuery)).toEqual({ sum: 0, accountCount: 5, isBalanced: true });
  await game.stop();

  const id = cashAccount(ada.characterId);
  const storage = new MemoryStorage();
  const entries = game.journal.map((entry) => ({
    ...entry,
    changes: entry.changes.map((change) =>
      change[1] === id ? ([change[0], id, { id, balance: 2001 }] as const) : change,
    ),
  }));
  await storage.append({ entries, worldTimeMs: 0 });
  const tampered = await bootGame({ modules: [EconomyModule], content, storage });
  expect(await tampered.admin.query(AuditQuery)).toMatchObject({ sum: 1, isBalanced: false });
  await expect(tampered.stop()).rejects.toThrow('the balances sum to 1');
});

test('a player can do none of it', async () => {
  const { game, ada, bo } = await bootTown();
  const account = cashAccount(bo.characterId);
  const movement = await lastMovement(game, bo.characterId);
  const tries = [
    ada.run(Freeze, { account }),
    ada.run(Seize, { account }),
    ada.run(Reverse, movement),
    ada.view(SupplyView),
    ada.view(HoldingsView, { characterId: bo.characterId }),
    ada.query(AnyStatementQuery, { account }),
    ada.query(AuditQuery),
  ];
  expect(await Promise.allSettled(tries)).toMatchObject(
    tries.map(() => ({ reason: { code: 'core.forbidden' } })),
  );
  await game.stop();
});
