import {
  PageRequest,
  defineCancellableEvent,
  defineCommand,
  defineEvent,
  definePermission,
  defineQuery,
} from '@applejack/core';
import { z } from 'zod';
import { AccountId, By, Remark } from './fields.ts';

/** A ban or a mute. Its end is milliseconds since the Unix epoch, or null if it has none. */
export const Sanction = z.object({ reason: Remark, untilMs: z.int().nullable() });
export type Sanction = Readonly<z.output<typeof Sanction>>;

const About = z.object({ accountId: AccountId });
const Kicked = About.extend({ reason: Remark });
const Sanctioned = About.extend(Sanction.shape);

/** An account is about to be kicked. */
export const Kicking = defineCancellableEvent('accounts.kicking', Kicked);
/** An account was kicked, which ends its connection. */
export const AccountKicked = defineEvent('accounts.kicked', Kicked);
/** An account is about to be banned. */
export const Banning = defineCancellableEvent('accounts.banning', Sanctioned);
/** An account was banned. */
export const AccountBanned = defineEvent('accounts.banned', Sanctioned);
/** Staff are about to lift a ban. One that runs out has no event. */
export const Unbanning = defineCancellableEvent('accounts.unbanning', About);
/** Staff lifted a ban. */
export const AccountUnbanned = defineEvent('accounts.unbanned', About);
/** An account is about to be muted. */
export const Muting = defineCancellableEvent('accounts.muting', Sanctioned);
/** An account was muted. */
export const AccountMuted = defineEvent('accounts.muted', Sanctioned);
/** Staff are about to lift a mute. */
export const Unmuting = defineCancellableEvent('accounts.unmuting', About);
/** Staff lifted a mute. */
export const AccountUnmuted = defineEvent('accounts.unmuted', About);

const roles = ['moderator'];
export const ViewAccounts = definePermission({
  name: 'accounts.view',
  description: 'Search accounts, and see their roles and records',
  roles,
});
export const KickAccounts = definePermission({
  name: 'accounts.kick',
  description: 'Kick players',
  roles,
});
export const MuteAccounts = definePermission({
  name: 'accounts.mute',
  description: 'Mute and unmute players',
  roles,
});
export const BanAccounts = definePermission({
  name: 'accounts.ban',
  description: 'Ban and unban players',
  roles,
});

const BY_STAFF = { actor: 'any', tolerates: 'all' } as const;
const Target = z.object({
  account: z.string().min(1).max(256).describe("The account's id, or its name"),
});
const TEN_YEARS_IN_MINUTES = 5_256_000;
const Order = Target.extend({
  minutes: z
    .number()
    .positive()
    .max(TEN_YEARS_IN_MINUTES)
    .optional()
    .describe('Leave it out for no end'),
  reason: Remark.default(''),
});

export const Kick = defineCommand({
  ...BY_STAFF,
  name: 'accounts.kick',
  description: "End a player's connection",
  alias: 'kick',
  permission: KickAccounts,
  input: Target.extend({ reason: Remark.default('') }),
});
export const Ban = defineCommand({
  ...BY_STAFF,
  name: 'accounts.ban',
  description: 'Keep an account out of the town',
  alias: 'ban',
  permission: BanAccounts,
  input: Order,
});
export const Unban = defineCommand({
  ...BY_STAFF,
  name: 'accounts.unban',
  description: 'Lift a ban',
  alias: 'unban',
  permission: BanAccounts,
  input: Target,
});
export const Mute = defineCommand({
  ...BY_STAFF,
  name: 'accounts.mute',
  description: 'Stop an account from speaking',
  alias: 'mute',
  permission: MuteAccounts,
  input: Order,
});
export const Unmute = defineCommand({
  ...BY_STAFF,
  name: 'accounts.unmute',
  description: 'Lift a mute',
  alias: 'unmute',
  permission: MuteAccounts,
  input: Target,
});

export const AccountSearchQuery = defineQuery({
  name: 'accounts.search',
  description: "This town's accounts, in order of name",
  actor: 'any',
  permission: ViewAccounts,
  input: z.object({
    /** A part of a name, or a whole id. */
    text: z.string().max(256).default(''),
    role: z.string().max(64).optional(),
    only: z.enum(['banned', 'muted']).optional(),
    /** The `next` of the page before. */
    after: z.string().max(2048).optional(),
    limit: z.int().min(1).max(200).default(50),
  }),
  output: z.object({
    accounts: z.array(
      z.object({
        accountId: z.string(),
        name: z.string(),
        roles: z.array(z.string()),
        rank: z.int(),
        outranksYou: z.boolean(),
        ban: Sanction.nullable(),
        mute: Sanction.nullable(),
      }),
    ),
    next: z.string().nullable(),
  }),
});

export const AccountRecordQuery = defineQuery({
  name: 'accounts.record',
  description: "An account's kicks, mutes, bans, roles and password changes, newest first",
  actor: 'any',
  permission: ViewAccounts,
  input: PageRequest.extend(About.shape),
  output: z.object({
    lines: z.array(
      z.object({
        event: z.string(),
        atMs: z.number(),
        by: By.extend({ name: z.string().nullable() }),
        reason: z.string().optional(),
        untilMs: z.int().nullable().optional(),
        role: z.string().optional(),
      }),
    ),
    next: z.string().nullable(),
  }),
});
