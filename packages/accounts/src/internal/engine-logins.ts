import { Refusal, type Actor } from '@applejack/core';
import { EnginePlayer, MovingIdentity, RunEngine, TokensRevoked } from '../contract.ts';
import type { Identity, StoredAccount } from '../ports.ts';
import type { Account, EngineLogins } from '../services.ts';
import type { Addresses } from './addresses.ts';
import type { Deps } from './deps.ts';
import type { Entry } from './entry.ts';
import type { LinkCodes } from './link-codes.ts';
import {
  NeedsOwnersKey,
  NeedsPassword,
  Newcomer,
  UnknownAccount,
  WrongLinkCode,
} from './messages.ts';
import { byPassword } from './passwords.ts';
import { isTrusted } from './roles.ts';
import type { OpenVault } from './vault.ts';

export function createEngineLogins(
  deps: Deps,
  vault: OpenVault,
  entry: Entry,
  linkCodes: LinkCodes,
  addresses: Addresses,
): EngineLogins {
  const { accounts, apiKeys, events, moderation, permissions } = deps;
  permissions.declare(RunEngine);
  // Whoever is logged out everywhere must not come back through a code that they took beforehand.
  events.subscribe(TokensRevoked, ({ accountId }) => linkCodes.end(accountId));

  /** An engine can be anyone, so it must come from someone who may do anything. */
  function requireEngine(actor: Actor): void {
    permissions.require(actor, RunEngine);
    const makerId = actor.kind === 'api-key' ? apiKeys.get(actor.id)?.makerId : undefined;
    if (isTrusted(actor) || makerId === null) return;
    if (makerId === undefined || !accounts.get(makerId)?.roles.includes('owner'))
      throw new Refusal(NeedsOwnersKey());
  }

  function redeem(linkCode: string): StoredAccount {
    const account = accounts.get(linkCodes.accountOf(linkCode) ?? '');
    if (!account) throw new Refusal(WrongLinkCode());
    return { accountId: account.id, name: account.name };
  }

  function proposeMove(fromAccountId: string, accountId: string, { provider }: Identity): void {
    moderation.requireNotMuted(fromAccountId);
    events.propose(MovingIdentity, { fromAccountId, accountId, provider });
  }

  return {
    requireEngine,

    issueLinkCode(accountId): ReturnType<EngineLogins['issueLinkCode']> {
      if (!accounts.get(accountId)) throw new Refusal(UnknownAccount());
      return linkCodes.issue(accountId);
    },

    async unlinkAll(accountId): Promise<void> {
      const { credentials } = vault();
      const login = await credentials.findIdentity(byPassword(accounts.get(accountId)?.name ?? ''));
      if (login?.accountId !== accountId) throw new Refusal(NeedsPassword());
      linkCodes.end(accountId);
      await credentials.unlinkIdentities(accountId);
    },

    async admit(engine, player, from = {}): Promise<Account> {
      requireEngine(engine);
      const { identities, name, invitation, linkCode, mayCreate } = EnginePlayer.parse(player);
      const held: { identity: Identity; holder: StoredAccount | undefined }[] = await Promise.all(
        identities.map(async (identity) => ({
          identity,
          holder: await vault().credentials.findIdentity(identity),
        })),
      );
      for (const { holder } of held) if (holder) moderation.requireNotBanned(holder.accountId);

      const first = held.find(({ holder }) => holder) ?? held[0];
      let account = linkCode ? redeem(linkCode) : first?.holder;
      if (!first || (!account && mayCreate === false)) throw new Refusal(Newcomer());
      if (account) entry.proposeReturn(account, first.identity.provider);
      else
        first.holder = account = await entry.createFor(
          first.identity,
          entry.namesLike(name),
          invitation,
          from,
        );

      const { accountId } = account;
      const unlinked = held.filter(({ holder }) =>
        linkCode ? holder?.accountId !== accountId : !holder,
      );
      for (const { identity, holder } of unlinked)
        if (holder) proposeMove(holder.accountId, accountId, identity);
      if (linkCode) linkCodes.end(accountId);
      accounts.admit(account);
      for (const { identity, holder } of unlinked)
        await entry.link(accountId, identity, holder?.accountId);

      await addresses.note(accountId, from);

      // A ban may have come while the store was being written.
      moderation.requireNotBanned(accountId);
      const admitted = accounts.get(accountId);
      if (!admitted) throw new Refusal(UnknownAccount());
      return admitted;
    },
  };
}
