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

/** Who someone is to an outside service, such as `{ provider: 'steam', subject: '7656…' }`. */
export const OutsideIdentity = z.strictObject({
  provider: z
    .string()
    .regex(
      /^(?!password$|token$)[a-z][a-z0-9.-]{0,63}$/,
      'A provider is up to 64 lower-case letters, digits, dots and hyphens, and is neither "password" nor "token".',
    ),
  subject: z
    .string()
    .regex(
      /^[^\p{Cc}\p{Cs}]{1,255}$/u,
      'A subject is text of 1 to 255 characters, with no control characters.',
    ),
});
