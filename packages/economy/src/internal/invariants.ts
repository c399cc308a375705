import { Invariants, type Commit } from '@applejack/core';
import { MINT, MoneyMoved } from '../contract.ts';
import type { Deps } from './deps.ts';
import { Balances } from './ledger.ts';

function* unrecordedChanges(commit: Commit): Iterable<string> {
  const gaps = new Map<string, number>();
  const add = (account: string, amount: number): void => {
    gaps.set(account, (gaps.get(account) ?? 0) + amount);
  };
  for (const { before, after } of commit.changes(Balances)) {
    if (before) add(before.id, -before.balance);
    if (after) add(after.id, after.balance);
  }
  for (const { from, to, amount } of commit.facts(MoneyMoved)) {
    add(from, amount);
    add(to, -amount);
  }
  for (const [account, gap] of gaps) {
    if (gap) yield `${account} differs by ${gap} from the recorded movements`;
  }
}

export function addInvariants({ economy, registries, store }: Deps): void {
  const invariants = registries.open(Invariants);
  const balances = store.open(Balances);

  invariants.add({
    name: 'economy.ledger',
    checkCommit: unrecordedChanges,
    *checkState() {
      const { sum, isBalanced } = economy.audit();
      if (!isBalanced) yield `the balances sum to ${sum}`;
      for (const { id, balance } of balances.all()) {
        if (balance < 0 && id !== MINT) yield `${id} is overdrawn`;
      }
    },
  });
}
