import { defineRegistry, defineService, type Text } from '@applejack/core';
import type { Credentials } from './contract.ts';
import type { Identity } from './ports.ts';

/** An account as this world knows it. */
export interface Account {
  readonly id: string;
  readonly name: string;
  /** Always includes `'player'`. */
  readonly roles: readonly string[];
}

/** This world's accounts and their roles. */
export interface Accounts {
  get(accountId: string): Account | undefined;
  /** Makes the account known to this world. It does nothing if it is already. */
  admit(account: { readonly accountId: string; readonly name: string }): void;
  /** Does nothing if the account has the role. */
  grantRole(accountId: string, role: string): void;
  /** Does nothing if the account lacks the role. */
  revokeRole(accountId: string, role: string): void;
  hasOwner(): boolean;
}
export const Accounts = defineService<Accounts>('Accounts');

/** A bearer token, and whose it is. */
export interface Login {
  readonly token: string;
  readonly accountId: string;
}

/** Turns proof of identity into tokens, and tokens into accounts. A "no" is a `Refusal`. */
export interface Logins {
  signUp(credentials: Credentials): Promise<Login>;
  logIn(credentials: Credentials): Promise<Login>;
  /**
   * Logs in with an outside identity, which the caller has verified. One that is new gets a new
   * account called `name`. It never joins an account that merely has the same name.
   */
  logInWith(identity: Identity & { readonly name: string }): Promise<Login>;
  /** Lets an outside identity, which the caller has verified, log in to an existing account. */
  link(accountId: string, identity: Identity): Promise<void>;
  /** Gives `undefined` for a token that is unknown, expired or logged out. */
  authenticate(token: string): Promise<{ readonly accountId: string } | undefined>;
  logOut(token: string): Promise<void>;
}
export const Logins = defineService<Logins>('Logins');

/** An outside login that clients offer beside the password. */
export interface LoginProvider {
  readonly name: string;
  /** For its button, such as "Log in with Steam". */
  readonly label: Text;
  /** Where a browser starts. The login ends by sending it to `/#token=<the token from logInWith>`. */
  readonly url: string;
}

export const LoginProviders = defineRegistry<LoginProvider>('accounts.login-providers', {
  keyOf: ({ name }) => name,
});
