import { defineMessage, type Text } from '@applejack/core';

type Max = Record<'max', number>;
type OfCampaign = Record<'campaign', string>;
type OfMember = OfCampaign & { name: string };

export const UnknownCampaign = defineMessage('campaigns.unknown', 'You are in no such campaign.');
export const UnknownSystem = defineMessage<{ system: string }>(
  'campaigns.unknown-system',
  'This town is not running the rule system "{system}".',
);
export const UnknownTrack = defineMessage<{ track: string }>(
  'campaigns.unknown-track',
  'There is no track "{track}" there.',
);
export const InvalidRoll = defineMessage<{ details: Text }>(
  'campaigns.invalid-roll',
  'That is not a roll of this rule system. {details}',
);
export const GameMasterOnly = defineMessage(
  'campaigns.game-master-only',
  'Only the game master may do that.',
);
export const GameMasterStays = defineMessage(
  'campaigns.game-master-stays',
  'A game master cannot leave their campaign. Close it instead.',
);
export const MayNotRun = defineMessage('campaigns.may-not-run', 'You may not run campaigns here.');
export const NotInvited = defineMessage('campaigns.not-invited', 'There is no such invitation.');
export const NotParticipant = defineMessage(
  'campaigns.not-participant',
  'That character does not play in this campaign.',
);
export const AlreadyIn = defineMessage(
  'campaigns.already-in',
  'That character is in this campaign, or is invited already.',
);
export const RunsTooMany = defineMessage<Max>(
  'campaigns.runs-too-many',
  'A character can run {max, plural, one {# campaign} other {# campaigns}} at most.',
);
export const JoinedTooMany = defineMessage<Max>(
  'campaigns.joined-too-many',
  'A character can play in {max, plural, one {# campaign} other {# campaigns}} at most.',
);
export const InvitedTooOften = defineMessage(
  'campaigns.invited-too-often',
  'That character has too many invitations waiting.',
);
export const Full = defineMessage<Max>(
  'campaigns.full',
  'A campaign has room for {max}, counting those who are invited.',
);
export const TooManySessions = defineMessage<Max>(
  'campaigns.too-many-sessions',
  'A campaign has {max, plural, one {# session} other {# sessions}} at most.',
);
export const NoSession = defineMessage('campaigns.no-session', 'No session is under way.');
export const InSession = defineMessage('campaigns.in-session', 'A session is under way already.');
export const OutOfRange = defineMessage<{ label: Text; value: number; max: number }>(
  'campaigns.out-of-range',
  '{label} is at {value}, and goes from 0 to {max}.',
);

export const YouAreInvited = defineMessage<{ gameMaster: string; campaign: string }>(
  'campaigns.you-are-invited',
  '{gameMaster} invites you to the campaign "{campaign}".',
);

export const LogStarted = defineMessage<{ number: number }>(
  'campaigns.log.started',
  'Session {number} began.',
);
export const LogEnded = defineMessage<{ number: number }>(
  'campaigns.log.ended',
  'Session {number} ended.',
);
export const LogRolled = defineMessage<{ name: string; summary: Text }>(
  'campaigns.log.rolled',
  '{name} rolled {summary}',
);
export const LogTrack = defineMessage<{ label: Text; from: number; to: number }>(
  'campaigns.log.track',
  '{label} went from {from} to {to}.',
);
export const LogOwnTrack = defineMessage<{ name: string; label: Text; from: number; to: number }>(
  'campaigns.log.own-track',
  '{name}: {label} went from {from} to {to}.',
);
export const LogNoted = defineMessage<{ line: Text; note: string }>(
  'campaigns.log.noted',
  '{line} ({note})',
);

export const Accepted = defineMessage<OfMember>(
  'campaigns.accepted',
  '{name} has joined "{campaign}".',
);
export const Declined = defineMessage<OfMember>(
  'campaigns.declined',
  '{name} has declined your invitation to "{campaign}".',
);
export const HasLeft = defineMessage<OfMember>(
  'campaigns.has-left',
  '{name} has left "{campaign}".',
);
export const InvitationLapsed = defineMessage<OfCampaign>(
  'campaigns.invitation-lapsed',
  'Your invitation to "{campaign}" no longer stands.',
);
export const YouAreRemoved = defineMessage<OfCampaign>(
  'campaigns.you-are-removed',
  'You have been removed from "{campaign}".',
);
export const WasClosed = defineMessage<OfCampaign>(
  'campaigns.was-closed',
  'The campaign "{campaign}" has been closed.',
);
