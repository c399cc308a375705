import { Refusal } from '@applejack/core';
import { Credentials, LoggingIn, SigningUp, nameKey } from '../contract.ts';
import type { Identity, StoredAccount } from '../ports.ts';
import type { Login, Logins } from '../services.ts';
import { parseName } from './accounts.ts';
import type { Deps } from './deps.ts';
import type { Door } from './invitations.ts';
import { IdentityTaken, NameTaken, UnknownAccount, WrongCredentials } from './messages.ts';
import { byPassword, checkPassword, typed } from './passwords.ts';
import { asEntrant } from './roles.ts';
import type { OpenVault } from './vault.ts';

function outside({ provider, subject }: Identity): Identity {
  if (!/^[a-z][a-z0-9.-]{0,63}$/.test(provider) || ['password', 'token'].includes(provider)) {
    throw new RangeError(
      'A provider is up to 64 lower-case letters, digits, dots and hyphens, and is neither "password" nor "token".',
    );
  }
  if (!/^[^\p{Cc}\p{Cs}]{1,255}$/u.test(subject)) {
    throw new RangeError('A subject is text of 1 to 255 characters, with no control characters.');
  }
  return { provider, subject };
}

export function createLogins(deps: Deps, vault: OpenVault, door: Door): Logins {
  const { accounts, events, moderation, random } = deps;

  /** Both vetoes come before anything is stored, so a refused newcomer leaves no account. */
  function proposeAccount(wanted: string, provider: string): StoredAccount & { nameKey: string } {
    const account = { accountId: random.id(), name: parseName(wanted) };
    events.propose(SigningUp, { ...account, provider }, asEntrant(account.accountId));
    events.propose(LoggingIn, { ...account, provider }, asEntrant(account.accountId));
    return { ...account, nameKey: nameKey(account.name) };
  }

  async function letIn({ accountId, name }: StoredAccount): Promise<Login> {
    accounts.admit({ accountId, name });
    return { token: await vault().tokens.issue(accountId), accountId };
  }

  function letBackIn({ accountId, name }: StoredAccount, provider: string): Promise<Login> {
    moderation.requireNotBanned(accountId);
    events.propose(LoggingIn, { accountId, name, provider }, asEntrant(accountId));
    return letIn({ accountId, name });
  }

  return {
    async signUp({ name, password, invitation }, from = {}): Promise<Login> {
      const { attempts, credentials, secrets } = vault();
      checkPassword(password);
      const created = await door.pass(invitation, async (confirm) => {
        const account = proposeAccount(name, 'password');
        const passwordHash = await attempts.signUp(from, () =>
          secrets.hashPassword(typed(password)),
        );
        const identity = byPassword(account.name);
        confirm();
        const result = await credentials.createAccount(account, { ...identity, passwordHash });
        if (result !== 'created') throw new Refusal(NameTaken({ name: account.name }));
        attempts.vouchFor(identity.subject, from);
        return account;
      });
      return letIn(created);
    },

    async logIn(offered, from = {}): Promise<Login> {
      const { attempts, credentials, secrets, tokens } = vault();
      const { data } = Credentials.safeParse(offered);
      if (!data || /\p{Cc}/u.test(data.name)) throw new Refusal(WrongCredentials());
      const password = typed(data.password);
      const identity = byPassword(data.name);
      // No real name is this long, and the tallies must stay small.
      const guessed = identity.subject.slice(0, 200);
      attempts.checkGuess(guessed, from);
      const found = await credentials.findIdentity(identity);
      const isRight = await attempts.guess(guessed, from, async () => {
        if (found?.passwordHash) return secrets.verifyPassword(password, found.passwordHash);
        // The time that the answer takes must not tell whether the name exists.
        await secrets.hashPassword(password);
        return false;
      });
      if (!found || !isRight) throw new Refusal(WrongCredentials());

      const login = await letBackIn(found, 'password');
      // A change of password that overtook this login could not end a token that came after it.
      const latest = await credentials.findIdentity(identity);
      if (latest?.passwordHash === found.passwordHash) return login;
      await tokens.revoke(login.token);
      throw new Refusal(WrongCredentials());
    },

    async logInWith(verified): Promise<Login> {
      const { credentials } = vault();
      const identity = outside(verified);
      const known = await credentials.findIdentity(identity);
      if (known) return letBackIn(known, identity.provider);

      const entered = await door.pass(verified.invitation, async () => {
        const account = proposeAccount(verified.name, identity.provider);
        const result = await credentials.createAccount(account, {
          ...identity,
          passwordHash: null,
        });
        if (result === 'created') return account;
        // The same person's other request may have got there first.
        const winner = await credentials.findIdentity(identity);
        if (!winner) throw new Refusal(NameTaken({ name: account.name }));
        moderation.requireNotBanned(winner.accountId);
        return winner;
      });
      return letIn(entered);
    },

    async link(accountId, verified): Promise<void> {
      const { credentials } = vault();
      const identity = outside(verified);
      if (!accounts.get(accountId)) throw new Refusal(UnknownAccount());
      if (await credentials.linkIdentity(accountId, identity)) return;
      const holder = await credentials.findIdentity(identity);
      if (holder?.accountId !== accountId) throw new Refusal(IdentityTaken());
    },

    async authenticate(token): Promise<{ readonly accountId: string } | undefined> {
      const found = await vault().tokens.find(token);
      if (!found) return undefined;
      const { accountId, name } = found;
      moderation.requireNotBanned(accountId);
      if (!accounts.get(accountId)) {
        try {
          events.propose(LoggingIn, { accountId, name, provider: 'token' }, asEntrant(accountId));
        } catch (error) {
          if (error instanceof Refusal && !error.isTemporary) return undefined;
          throw error;
        }
        accounts.admit({ accountId, name });
      }
      return { accountId };
    },

    async logOut(token): Promise<void> {
      await vault().tokens.revoke(token);
    },
  };
}
