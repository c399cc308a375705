import assert from 'node:assert/strict';
import { join } from 'node:path';
// This is the workspace's copy, so that both sides have the same SQLite.
import Database from 'better-sqlite3';

const STARTING_CASH = 1_000_000;

/** `pairCount` accounts pay and as many others are paid, the same ones as in src/trials/payments.ts. */
export function openLedger({ folder, size }, pairCount) {
  const database = new Database(join(folder, 'ledger.sqlite'));
  database.pragma('journal_mode = WAL');
  database.pragma('synchronous = FULL');
  database.exec(`
    create table accounts (id integer primary key, balance integer not null check (balance >= 0));
    create table ledger (id integer primary key, payer integer, payee integer, amount integer, at integer);
  `);
  const open = database.prepare('insert into accounts values (?, ?)');
  database.transaction(() => {
    for (let id = 0; id < size; id++) open.run(id, STARTING_CASH);
  })();

  const add = database.prepare('update accounts set balance = balance + ? where id = ?');
  const record = database.prepare('insert into ledger values (null, ?, ?, ?, ?)');
  const move = (payer, payee, amount) => {
    add.run(-amount, payer);
    add.run(amount, payee);
    record.run(payer, payee, amount, Date.now());
  };
  const step = Math.floor(size / (2 * pairCount));
  const pairs = Array.from({ length: pairCount }, (_, index) => ({
    payer: 2 * index * step,
    payee: (2 * index + 1) * step,
  }));

  return {
    pairs,
    pay: database.transaction(move),
    payAllAtOnce: database.transaction(() => {
      for (const { payer, payee } of pairs) move(payer, payee, 1);
    }),
    /** Takes how many dollars each pair was told that it had paid. */
    check(paid) {
      const balance = database.prepare('select balance from accounts where id = ?').pluck();
      for (const [index, { payer, payee }] of pairs.entries()) {
        assert.equal(balance.get(payer), STARTING_CASH - paid[index]);
        assert.equal(balance.get(payee), STARTING_CASH + paid[index]);
      }
      const total = paid.reduce((sum, each) => sum + each);
      assert.equal(database.prepare('select count(*) from ledger').pluck().get(), total);
    },
  };
}
