import { Clock, EventBus, Random, Refusal, type ServiceResolver } from '@applejack/core';
import { Credentials, LoggingIn, SigningUp, nameKey } from '../contract.ts';
import type { CredentialStore, Identity, Secrets, StoredAccount } from '../ports.ts';
import { Accounts, type Login, type Logins } from '../services.ts';
import { parseName } from './accounts.ts';
import {
  IdentityTaken,
  InvalidPassword,
  NameTaken,
  UnknownAccount,
  WrongCredentials,
} from './messages.ts';
import type { Settings } from './settings.ts';
import { Tokens } from './tokens.ts';

export interface Ports {
  readonly credentials: CredentialStore;
  readonly secrets: Secrets;
}

const PASSWORD_LENGTH = { min: 8, max: 256 };
const DAY_MS = 86_400_000;

function checkPassword(password: string): void {
  const { min, max } = PASSWORD_LENGTH;
  const { length } = Array.from(password);
  if (length < min || length > max) throw new Refusal(InvalidPassword(PASSWORD_LENGTH));
}

/** The same password, typed on another keyboard, may arrive in another Unicode form. */
const typed = (password: string): string => password.normalize('NFKC');

const byPassword = (name: string): Identity => ({ provider: 'password', subject: nameKey(name) });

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

function lackPorts(): Promise<never> {
  return Promise.reject(
    new Error('Logins needs the ports CredentialStore and Secrets. Supply both with supplyPort.'),
  );
}

const WITHOUT_PORTS: Logins = {
  signUp: lackPorts,
  logIn: lackPorts,
  logInWith: lackPorts,
  link: lackPorts,
  authenticate: lackPorts,
  logOut: lackPorts,
};

export function createLogins(
  services: ServiceResolver,
  settings: Settings,
  ports: Ports | undefined,
): Logins {
  if (!ports) return WITHOUT_PORTS;
  const { credentials, secrets } = ports;
  const accounts = services.getRequiredService(Accounts);
  const clock = services.getRequiredService(Clock);
  const events = services.getRequiredService(EventBus);
  const random = services.getRequiredService(Random);
  const tokens = new Tokens({ ...ports, clock, lifetimeMs: settings.tokenLifetimeDays * DAY_MS });

  /** Both vetoes come before anything is stored, so a refused newcomer leaves no account. */
  function proposeAccount(wanted: string, provider: string): StoredAccount & { nameKey: string } {
    const account = { accountId: random.id(), name: parseName(wanted) };
    events.propose(SigningUp, { ...account, provider });
    events.propose(LoggingIn, { ...account, provider });
    return { ...account, nameKey: nameKey(account.name) };
  }

  async function letIn({ accountId, name }: StoredAccount): Promise<Login> {
    accounts.admit({ accountId, name });
    return { token: await tokens.issue(accountId), accountId };
  }

  function letBackIn({ accountId, name }: StoredAccount, provider: string): Promise<Login> {
    events.propose(LoggingIn, { accountId, name, provider });
    return letIn({ accountId, name });
  }

  return {
    async signUp({ name, password }): Promise<Login> {
      checkPassword(password);
      const account = proposeAccount(name, 'password');
      const passwordHash = await secrets.hashPassword(typed(password));
      const identity = { ...byPassword(account.name), passwordHash };
      const result = await credentials.createAccount(account, identity);
      if (result !== 'created') throw new Refusal(NameTaken({ name: account.name }));
      return letIn(account);
    },

    async logIn(offered): Promise<Login> {
      const { data } = Credentials.safeParse(offered);
      if (!data || /\p{Cc}/u.test(data.name)) throw new Refusal(WrongCredentials());
      const password = typed(data.password);
      const found = await credentials.findIdentity(byPassword(data.name));
      if (!found?.passwordHash) {
        // The time that the answer takes must not tell whether the name exists.
        await secrets.hashPassword(password);
        throw new Refusal(WrongCredentials());
      }
      const isRight = await secrets.verifyPassword(password, found.passwordHash);
      if (!isRight) throw new Refusal(WrongCredentials());
      return letBackIn(found, 'password');
    },

    async logInWith(verified): Promise<Login> {
      const identity = outside(verified);
      const known = await credentials.findIdentity(identity);
      if (known) return letBackIn(known, identity.provider);
      const account = proposeAccount(verified.name, identity.provider);
      const result = await credentials.createAccount(account, { ...identity, passwordHash: null });
      if (result === 'created') return letIn(account);
      // The same person's other request may have got there first.
      const winner = await credentials.findIdentity(identity);
      if (!winner) throw new Refusal(NameTaken({ name: account.name }));
      return letBackIn(winner, identity.provider);
    },

    async link(accountId, verified): Promise<void> {
      const identity = outside(verified);
      if (!accounts.get(accountId)) throw new Refusal(UnknownAccount());
      if (await credentials.linkIdentity(accountId, identity)) return;
      const holder = await credentials.findIdentity(identity);
      if (holder?.accountId !== accountId) throw new Refusal(IdentityTaken());
    },

    async authenticate(token): Promise<{ readonly accountId: string } | undefined> {
      const found = await tokens.find(token);
      if (!found) return undefined;
      const { accountId, name } = found;
      if (!accounts.get(accountId)) {
        const { isCancelled } = events.publish(LoggingIn, { accountId, name, provider: 'token' });
        if (isCancelled) return undefined;
        accounts.admit({ accountId, name });
      }
      return { accountId };
    },

    logOut: (token) => tokens.revoke(token),
  };
}
