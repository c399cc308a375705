import {
  defineCancellableEvent,
  defineEvent,
  definePermission,
  type Frozen,
} from '@applejack/core';
import { z } from 'zod';
import { AccountId, OutsideIdentity } from './fields.ts';

/** Someone whom a game engine has verified. */
export const EnginePlayer = z.strictObject({
  /** The first that is known picks the account, and those that are new are linked to it. */
  identities: z.array(OutsideIdentity).min(1).max(10),
  /** For a new account. One that is taken gets a number, and what a name cannot have is left out. */
  name: z.string().max(1024),
  invitation: z.string().max(1024).optional(),
  /** From `POST /api/link-codes`. It picks the account, in place of the identities. */
  linkCode: z.string().max(1024).optional(),
  /** If false, a newcomer is refused with `accounts.newcomer`, so that the engine can ask for a code. */
  mayCreate: z.boolean().optional(),
});
export type EnginePlayer = Frozen<z.output<typeof EnginePlayer>>;

const Link = z.object({ accountId: AccountId, provider: z.string() });

/** A link code is about to take an outside identity from one account to another. */
export const MovingIdentity = defineCancellableEvent(
  'accounts.moving-identity',
  Link.extend({ fromAccountId: AccountId }),
);

/** An outside identity can now log in to an account that existed already. */
export const IdentityLinked = defineEvent('accounts.identity-linked', Link);

/** It counts only on a key that an owner or the admin token made. */
export const RunEngine = definePermission({
  name: 'accounts.run-engine',
  description: 'Run a game engine, which plays as anyone who has an outside login, staff too',
  roles: [],
});
