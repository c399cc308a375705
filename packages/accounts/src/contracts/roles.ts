import {
  defineCancellableEvent,
  defineCommand,
  defineEvent,
  definePermission,
  defineView,
} from '@applejack/core';
import { z } from 'zod';
import { PermissionNames } from './fields.ts';
import { Sanction, ViewAccounts } from './moderation.ts';

export const RoleName = z
  .string()
  .regex(/^[\p{L}\p{N}_-]{1,64}$/u, 'a role is up to 64 letters, digits, hyphens and underscores');

/** No role can rank with an owner, who has 300. */
export const RoleDefinition = z.object({
  name: RoleName,
  rank: z.int().min(0).max(299),
  permissions: PermissionNames,
});
const Named = z.object({ name: RoleName });

export const DefiningRole = defineCancellableEvent('accounts.defining-role', RoleDefinition);
export const RoleDefined = defineEvent('accounts.role-defined', RoleDefinition);
export const DeletingRole = defineCancellableEvent('accounts.deleting-role', Named);
export const RoleDeleted = defineEvent('accounts.role-deleted', Named);

export const DefineRoles = definePermission({
  name: 'accounts.define-roles',
  description: 'Make, change and delete roles, out of the permissions that you have',
  roles: ['owner'],
});

export const DefineRole = defineCommand({
  name: 'accounts.define-role',
  description: 'Make or change a role',
  actor: 'any',
  tolerates: 'all',
  permission: DefineRoles,
  input: RoleDefinition,
});
export const DeleteRole = defineCommand({
  name: 'accounts.delete-role',
  description: 'Delete a role that was made with accounts.define-role',
  actor: 'any',
  tolerates: 'all',
  permission: DefineRoles,
  input: Named,
});

export const RolesView = defineView({
  name: 'accounts.roles',
  description: 'Every role, and every permission that one can have',
  actor: 'any',
  permission: ViewAccounts,
  output: z.object({
    roles: z.array(
      z.object({
        name: z.string(),
        rank: z.int(),
        source: z.enum(['built-in', 'settings', 'defined']),
        /** All that it has. */
        permissions: z.array(z.string()),
        /** Those that `accounts.define-role` gave it. */
        defined: z.array(z.string()),
      }),
    ),
    permissions: z.array(z.object({ name: z.string(), description: z.string() })),
  }),
});

export const StandingView = defineView({
  name: 'accounts.standing',
  description: 'Your rank, your permissions and any mute',
  actor: 'any',
  output: z.object({ rank: z.int(), permissions: z.array(z.string()), mute: Sanction.nullable() }),
});
