import {
  defineCancellableEvent,
  defineCommand,
  defineEvent,
  definePermission,
  defineView,
  type Frozen,
} from '@applejack/core';
import { z } from 'zod';
import { PermissionNames, Remark } from './fields.ts';

const Scope = {
  /** It may run the commands, views and queries that need one of these. */
  permissions: PermissionNames,
  /** The commands that it may run besides: names, `economy.*`, or `*`. They give no permission. */
  commands: z.array(z.string().min(1).max(200)).max(500),
  /** The ids of the characters that it may act for, and see as. */
  characters: z.union([z.literal('any'), z.array(z.string().min(1).max(100)).max(500)]),
};

/** A key to make. It can do only what is listed. */
export const NewApiKey = z.strictObject({
  name: Remark.min(1).max(100),
  permissions: Scope.permissions.default([]),
  commands: Scope.commands.default([]),
  characters: Scope.characters.default([]),
});
export type NewApiKey = Frozen<z.input<typeof NewApiKey>>;

/** A key, without its secret. */
export const ApiKey = z.object({
  id: z.string(),
  name: z.string(),
  ...Scope,
  /** The account that made it. Null if the admin token or a plugin did. */
  makerId: z.string().nullable(),
  createdAtMs: z.number(),
});
export type ApiKey = Frozen<z.output<typeof ApiKey>>;

const OfKey = z.object({ keyId: z.string().min(1).max(100) });

/** An API key is about to be made. */
export const CreatingApiKey = defineCancellableEvent('accounts.creating-key', ApiKey);
/** An API key was made. Its secret is in no event. */
export const ApiKeyCreated = defineEvent('accounts.key-created', ApiKey);
/** An API key was ended for good. */
export const ApiKeyRevoked = defineEvent('accounts.key-revoked', OfKey);

export const ManageApiKeys = definePermission({
  name: 'accounts.manage-keys',
  description: "Make and revoke API keys, which can act for other players' characters",
  roles: ['admin'],
});

export const RevokeApiKey = defineCommand({
  name: 'accounts.revoke-key',
  description: 'End an API key for good',
  actor: 'any',
  tolerates: 'all',
  permission: ManageApiKeys,
  input: OfKey,
});
export const ApiKeysView = defineView({
  name: 'accounts.keys',
  description: 'The API keys, without their secrets',
  actor: 'any',
  permission: ManageApiKeys,
  output: z.object({
    keys: z.array(ApiKey.extend({ makerName: z.string().nullable(), isLive: z.boolean() })),
  }),
});
