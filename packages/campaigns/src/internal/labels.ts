import { defineMessage, type Text } from '@applejack/core';

type OfCampaign = Record<'campaign', string>;
type OfMember = OfCampaign & { name: string };
type OfTrack = Record<'label', Text>;
type Numbered = Record<'number', number>;

export const Title = defineMessage('campaigns.panel.title', 'Campaigns');
export const NewCampaign = defineMessage('campaigns.panel.new', 'New campaign');
export const Introduction = defineMessage(
  'campaigns.panel.introduction',
  'A game master leads a story, and the server rolls the dice.',
);
export const Name = defineMessage('campaigns.panel.name', 'Name');
export const Rules = defineMessage('campaigns.panel.rules', 'Rules');
export const Open = defineMessage('campaigns.panel.open', 'Open as game master');
export const Invitations = defineMessage('campaigns.panel.invitations', 'Invitations');
export const NoInvitations = defineMessage(
  'campaigns.panel.no-invitations',
  'Nobody has invited you.',
);
export const Accept = defineMessage('campaigns.panel.accept', 'Accept');
export const Decline = defineMessage('campaigns.panel.decline', 'Decline');

export const Roller = defineMessage('campaigns.panel.roller', 'Character');
export const RollNote = defineMessage('campaigns.panel.roll-note', 'What the roll is for');
export const Roll = defineMessage('campaigns.panel.roll', 'Roll');
export const AtTheTable = defineMessage('campaigns.panel.at-the-table', 'At the table');
export const GameMaster = defineMessage('campaigns.panel.game-master', 'Game master');
export const Invited = defineMessage('campaigns.panel.invited', 'Invited');
export const TrackValue = defineMessage<OfTrack & { value: number; max: number }>(
  'campaigns.panel.track',
  '{label} {value, number}/{max, number}',
);
export const Raise = defineMessage<OfTrack>('campaigns.panel.raise', 'Raise {label}');
export const Lower = defineMessage<OfTrack>('campaigns.panel.lower', 'Lower {label}');
export const Invitee = defineMessage('campaigns.panel.invitee', 'Character name');
export const Invite = defineMessage('campaigns.panel.invite', 'Invite');
export const Remove = defineMessage('campaigns.panel.remove', 'Remove');
export const RemoveQuestion = defineMessage<OfMember>(
  'campaigns.panel.remove-question',
  'Remove {name} from "{campaign}"? Their tracks will be lost.',
);
export const WithdrawQuestion = defineMessage<OfMember>(
  'campaigns.panel.withdraw-question',
  'Withdraw the invitation of {name} to "{campaign}"?',
);
export const Leave = defineMessage('campaigns.panel.leave', 'Leave');
export const LeaveQuestion = defineMessage<OfCampaign>(
  'campaigns.panel.leave-question',
  'Leave "{campaign}"? Your tracks will be lost.',
);
export const Close = defineMessage('campaigns.panel.close', 'Close the campaign');
export const CloseQuestion = defineMessage<OfCampaign>(
  'campaigns.panel.close-question',
  'Close "{campaign}" for good? Its tracks and the logs of its sessions will be lost.',
);

export const Sessions = defineMessage('campaigns.panel.sessions', 'Sessions');
export const NoSessions = defineMessage(
  'campaigns.panel.no-sessions',
  'No session has been played.',
);
export const SessionTitle = defineMessage('campaigns.panel.session-title', 'Title');
export const StartSession = defineMessage('campaigns.panel.start-session', 'Start a session');
export const WhatHappens = defineMessage('campaigns.panel.what-happens', 'What happens');
export const Narrate = defineMessage('campaigns.panel.narrate', 'Narrate');
export const EndSession = defineMessage('campaigns.panel.end-session', 'End the session');
export const EndSessionQuestion = defineMessage<Numbered>(
  'campaigns.panel.end-session-question',
  'End session {number, number}? It cannot be taken up again.',
);
export const Log = defineMessage('campaigns.panel.log', 'Log');
export const Session = defineMessage<Numbered>(
  'campaigns.panel.session',
  'Session {number, number}',
);
export const TitledSession = defineMessage<Numbered & { title: string }>(
  'campaigns.panel.titled-session',
  'Session {number, number}: {title}',
);
export const Die = defineMessage<OfTrack & { value: number }>(
  'campaigns.panel.die',
  '{label}: {value, number}',
);
export const DroppedDie = defineMessage<OfTrack & { value: number }>(
  'campaigns.panel.dropped-die',
  '{label}: {value, number} (dropped)',
);
export const Total = defineMessage<{ total: number }>('campaigns.panel.total', '{total, number}');
