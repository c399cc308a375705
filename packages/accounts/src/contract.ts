import {
  defineCancellableEvent,
  defineCommand,
  defineEvent,
  definePermission,
  defineView,
} from '@applejack/core';
import { z } from 'zod';
import { AccountId } from './contracts/fields.ts';
import { Name } from './internal/names.ts';

export { Name, nameKey } from './internal/names.ts';
export * from './contracts/api-keys.ts';
export * from './contracts/engines.ts';
export * from './contracts/entry.ts';
export * from './contracts/moderation.ts';
export * from './contracts/roles.ts';
export * from './contracts/text.ts';

const RoleChange = z.object({ accountId: AccountId, role: z.string().min(1).max(64) });
const Arrival = z.object({ accountId: AccountId, name: z.string(), provider: z.string() });

/** What a sign-up or a login sends. A sign-up also has to meet the rules for names and passwords. */
export const Credentials = z.object({
  name: z.string().max(1024),
  password: z.string().max(1024),
});
export type Credentials = z.output<typeof Credentials>;

/** An account is about to be made. `provider` is `'password'`, or that of an outside identity. */
export const SigningUp = defineCancellableEvent('accounts.signing-up', Arrival);

/**
 * An account is about to be let in, also straight after signing up. `provider` is `'token'` when
 * it first comes to this world with a token from another.
 */
export const LoggingIn = defineCancellableEvent('accounts.logging-in', Arrival);

/** An account has come to this world for the first time. */
export const AccountAdmitted = defineEvent(
  'accounts.admitted',
  z.object({ accountId: AccountId, name: z.string() }),
);

/** An account is about to gain a role. */
export const GrantingRole = defineCancellableEvent('accounts.granting-role', RoleChange);
/** An account has gained a role. */
export const RoleGranted = defineEvent('accounts.role-granted', RoleChange);
/** An account is about to lose a role. */
export const RevokingRole = defineCancellableEvent('accounts.revoking-role', RoleChange);
/** An account has lost a role. */
export const RoleRevoked = defineEvent('accounts.role-revoked', RoleChange);

/** Lets staff admit accounts and change their roles. */
export const ManageAccounts = definePermission({
  name: 'accounts.manage',
  description: 'Admit accounts, and grant and revoke roles up to your own',
  roles: ['admin'],
});

/** Makes an account known to this world, with no way to log in. */
export const AdmitAccount = defineCommand({
  name: 'accounts.admit',
  description: 'Make an account known to this world',
  actor: 'any',
  permission: ManageAccounts,
  input: z.object({ accountId: AccountId, name: Name }),
});

/** Only an owner or the admin token may grant `owner`. */
export const GrantRole = defineCommand({
  name: 'accounts.grant-role',
  description: 'Give an account a role',
  actor: 'any',
  permission: ManageAccounts,
  input: RoleChange,
});

/** Only an owner or the admin token may revoke `owner`. */
export const RevokeRole = defineCommand({
  name: 'accounts.revoke-role',
  description: 'Take a role from an account',
  actor: 'any',
  permission: ManageAccounts,
  input: RoleChange,
});

/** The viewer's own account. */
export const MeView = defineView({
  name: 'accounts.me',
  description: 'Your account and its roles',
  actor: 'any',
  output: z.object({ accountId: z.string(), name: z.string(), roles: z.array(z.string()) }),
});
