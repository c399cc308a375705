import {
  defineCancellableEvent,
  defineCommand,
  defineEvent,
  definePermission,
  defineView,
} from '@applejack/core';
import { z } from 'zod';
import { AccountId, By, Remark } from './fields.ts';

/** Who may sign up: anyone, those with an invitation, or nobody. */
export const SignUpMode = z.enum(['open', 'invitation', 'closed']);
export type SignUpMode = z.output<typeof SignUpMode>;

/** An invitation, without its code. */
export const Invitation = z.object({
  invitationId: z.string(),
  note: Remark,
  by: By,
  expiresAtMs: z.int(),
});
const OfInvitation = z.object({ invitationId: z.string().min(1).max(100) });
const DoneTo = z.object({ accountId: AccountId, by: By });

/** An invitation is about to be made. */
export const IssuingInvitation = defineCancellableEvent('accounts.issuing-invitation', Invitation);
/** An invitation was made. */
export const InvitationIssued = defineEvent('accounts.invitation-issued', Invitation);
/** An account signed up with an invitation. */
export const InvitationUsed = defineEvent(
  'accounts.invitation-used',
  OfInvitation.extend({ accountId: AccountId }),
);
/** An invitation was taken back. */
export const InvitationRevoked = defineEvent('accounts.invitation-revoked', OfInvitation);
/** Staff changed who may sign up. */
export const SignUpChanged = defineEvent(
  'accounts.sign-up-changed',
  z.object({ mode: SignUpMode }),
);
/** A password reset link is about to be made. */
export const IssuingReset = defineCancellableEvent('accounts.issuing-reset', DoneTo);
/** A password reset link was made. */
export const ResetIssued = defineEvent('accounts.reset-issued', DoneTo);
/** An account's tokens have ended: all of them or, after a password change, all but one. */
export const TokensRevoked = defineEvent(
  'accounts.tokens-revoked',
  DoneTo.extend({ reason: z.enum(['password-changed', 'password-reset', 'requested']) }),
);

export const InvitePlayers = definePermission({
  name: 'accounts.invite',
  description: 'Make, list and revoke invitations',
  roles: ['moderator'],
});
export const ControlSignUp = definePermission({
  name: 'accounts.control-sign-up',
  description: 'Open and close sign-up',
  roles: ['admin'],
});
export const RecoverAccounts = definePermission({
  name: 'accounts.recover',
  description: 'Make password reset links, and log others out everywhere',
  roles: ['admin'],
});

export const SetSignUp = defineCommand({
  name: 'accounts.set-sign-up',
  description: 'Say who may sign up. A mode of null goes back to the setting',
  actor: 'any',
  tolerates: 'all',
  permission: ControlSignUp,
  input: z.object({ mode: SignUpMode.nullable() }),
});
export const RevokeInvitation = defineCommand({
  name: 'accounts.revoke-invitation',
  description: 'Take back an invitation',
  actor: 'any',
  tolerates: 'all',
  permission: InvitePlayers,
  input: OfInvitation,
});
export const InvitationsView = defineView({
  name: 'accounts.invitations',
  description: 'Who may sign up, and the invitations that are still unused',
  actor: 'any',
  permission: InvitePlayers,
  output: z.object({ mode: SignUpMode, invitations: z.array(Invitation) }),
});
