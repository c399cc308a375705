import {
  defineCancellableEvent,
  defineCommand,
  defineEvent,
  definePermission,
  defineView,
} from '@applejack/core';
import { z } from 'zod';
import { RoleDefinition, RoleName } from './fields.ts';
import { Sanction, ViewAccounts } from './moderation.ts';

const Named = z.object({ name: RoleName });

/** A role is about to be made or changed. */
export const DefiningRole = defineCancellableEvent('accounts.defining-role', RoleDefinition);
/** A role was made or changed. */
export const RoleDefined = defineEvent('accounts.role-defined', RoleDefinition);
/** A role is about to be deleted. */
export const DeletingRole = defineCancellableEvent('accounts.deleting-role', Named);
/** A role was deleted. */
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
  input: RoleDefinition.extend({
    isNew: z.boolean().optional().describe('Refuse if there is a role of that name already'),
  }),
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
