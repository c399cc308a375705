import { Refusal } from '@applejack/core';
import { AccountRole, MINT, bankAccount } from '../contract.ts';
import { AccountAccessRules, type AccountAccess, type Bank } from '../services.ts';
import type { Deps } from './deps.ts';
import type { Ledger } from './ledger.ts';
import { NoAccess, OwnAccount } from './messages.ts';
import { isAtLeast, rankOf } from './roles.ts';
import { createSharedAccounts } from './shared-accounts.ts';
import { Members, SharedAccounts } from './tables.ts';

export function createBank(deps: Deps, ledger: Ledger): Bank {
  const { bank, registries, store } = deps;
  const { openShared, setRole, closeShared } = createSharedAccounts(deps, ledger);
  const rules = registries.open(AccountAccessRules);
  const members = store.open(Members);
  const shared = store.open(SharedAccounts);

  function accountsOf(characterId: string): AccountAccess[] {
    const best = new Map<string, AccountAccess>();
    function offer(access: AccountAccess): void {
      const known = best.get(access.account);
      if (known && isAtLeast(known.role, access.role)) return;
      if (access.account !== MINT && ledger.has(access.account)) best.set(access.account, access);
    }
    offer({ account: bankAccount(characterId), name: OwnAccount(), role: 'owner' });
    for (const { account, role } of members.find('character', characterId)) {
      offer({ account, name: shared.get(account)?.name ?? account, role });
    }
    // A broken rule gives no access, and leaves the character its other accounts.
    rules.forEachIsolated((rule) => {
      rule(characterId).forEach(offer);
    });
    return [...best.values()];
  }

  return {
    openShared,
    setRole,
    closeShared,
    accountsOf,
    requireRole(characterId, account, role): void {
      if (rankOf(role) < 0)
        throw new TypeError(
          `"role" must be one of ${AccountRole.options.join(', ')}, not ${role}.`,
        );
      const access = bank.accountsOf(characterId).find((each) => each.account === account);
      if (!access || !isAtLeast(access.role, role)) throw new Refusal(NoAccess());
    },
  };
}
