import { phrase } from '@applejack/core';
import { z } from 'zod';

export const AccountId = z.string().min(1).max(100);

/** Staff's own words, on one line. */
export const Remark = z
  .string()
  .trim()
  .max(500)
  .regex(/^[^\p{Cc}\p{Cs}]*$/u, phrase('accounts.one-line', 'It must be one line of text.').source);

export const PermissionNames = z.array(z.string().min(1).max(200)).max(500);

/** Who did something that no command did, and that the journal therefore puts down to the system. */
export const By = z.object({ kind: z.string(), id: z.string() });

export const RoleName = z
  .string()
  .regex(
    /^[\p{L}\p{N}_-]{1,64}$/u,
    phrase('accounts.role-name', 'A role is up to 64 letters, digits, hyphens and underscores.')
      .source,
  );

/** No role can rank with an owner, who has 300. */
export const RoleDefinition = z.object({
  name: RoleName,
  rank: z.int().min(0).max(299),
  permissions: PermissionNames,
});
