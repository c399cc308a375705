import { defineMessage } from '@applejack/core';

type Case = Record<'name' | 'kind', string>;
const KIND = '{kind, select, arrest {arrest} other {search}}';

export const OfficialsOnly = defineMessage(
  'officials.officials-only',
  'Only an official on duty can do that.',
);
export const MayorOnly = defineMessage('officials.mayor-only', 'Only the mayor can do that.');
export const NeedsArrestWarrant = defineMessage(
  'officials.needs-arrest-warrant',
  'You need a warrant for their arrest.',
);
export const NeedsWarrant = defineMessage(
  'officials.needs-warrant',
  'You need a warrant for that.',
);
export const NobodyNamed = defineMessage<{ name: string }>(
  'officials.nobody-named',
  'Nobody is called "{name}".',
);
export const NotYourself = defineMessage(
  'officials.not-yourself',
  'You cannot ask for a warrant on yourself.',
);
export const NoRequest = defineMessage(
  'officials.no-request',
  'That request is no longer waiting.',
);
export const NoSuchLaw = defineMessage<{ max: number }>(
  'officials.no-such-law',
  'Laws are numbered from 1 to {max}.',
);
export const LockdownOn = defineMessage('officials.lockdown-on', 'There is a lockdown already.');
export const LockdownOff = defineMessage('officials.lockdown-off', 'There is no lockdown.');
export const LockdownTooSoon = defineMessage(
  'officials.lockdown-too-soon',
  'It is too soon after the last lockdown.',
);

export const RequestSent = defineMessage('officials.request-sent', 'Your request has been sent.');
export const Declined = defineMessage<Case>(
  'officials.declined',
  `Your request to ${KIND} {name} was declined.`,
);
export const Issued = defineMessage<Case>(
  'officials.issued',
  `There is a warrant to ${KIND} {name}.`,
);
export const LawLine = defineMessage<{ number: number; text: string }>(
  'officials.law-line',
  'Law {number}: {text}',
);
export const Repealed = defineMessage<{ number: number }>(
  'officials.repealed',
  'Law {number} is repealed.',
);
export const StayHome = defineMessage(
  'officials.stay-home',
  'The mayor has called a lockdown. Go inside a home, or you may be arrested.',
);
export const Lifted = defineMessage('officials.lifted', 'The lockdown is over.');

export const LawsTitle = defineMessage('officials.laws-title', 'Laws of the town');
export const DeskTitle = defineMessage('officials.desk-title', 'Official business');
export const RequestsTitle = defineMessage('officials.requests-title', 'Requests for warrants');
export const LockdownTitle = defineMessage('officials.lockdown-title', 'Lockdown');
export const NoLaws = defineMessage('officials.no-laws', 'The mayor has written no laws.');
export const NoWarrants = defineMessage('officials.no-warrants', 'There are no warrants in force.');
export const NumberLabel = defineMessage('officials.number-label', 'Number');
export const TextLabel = defineMessage('officials.text-label', 'Text (empty to repeal)');
export const WriteLabel = defineMessage('officials.write-label', 'Write the law');
export const NameLabel = defineMessage('officials.name-label', 'Name');
export const KindLabel = defineMessage('officials.kind-label', 'Warrant');
export const KindName = defineMessage<{ kind: string }>(
  'officials.kind-name',
  '{kind, select, arrest {Arrest} other {Search}}',
);
export const GroundsLabel = defineMessage('officials.grounds-label', 'Grounds');
export const AskLabel = defineMessage('officials.ask-label', 'Ask for the warrant');
export const IssueLabel = defineMessage('officials.issue-label', 'Issue the warrant');
export const AskForLabel = defineMessage<{ kind: string }>(
  'officials.ask-for-label',
  `Ask for a warrant to ${KIND}`,
);
export const IssueForLabel = defineMessage<{ kind: string }>(
  'officials.issue-for-label',
  `Issue a warrant to ${KIND}`,
);
export const ApproveLabel = defineMessage('officials.approve-label', 'Approve');
export const DeclineLabel = defineMessage('officials.decline-label', 'Decline');
export const LockdownLabel = defineMessage('officials.lockdown-label', 'Call a lockdown');
export const LiftLabel = defineMessage('officials.lift-label', 'Lift the lockdown');
export const TimeLeftLabel = defineMessage('officials.time-left-label', 'Time left');

export const RequestLine = defineMessage<Case & { officer: string }>(
  'officials.request-title',
  `{officer} asks to ${KIND} {name}`,
);
export const Lapsed = defineMessage<Case>(
  'officials.lapsed',
  `Nobody answered your request to ${KIND} {name}, and it has lapsed.`,
);
export const AskQuestion = defineMessage<Case>(
  'officials.ask-question',
  `Ask for a warrant to ${KIND} {name}?`,
);
export const IssueQuestion = defineMessage<Case>(
  'officials.issue-question',
  `Issue a warrant to ${KIND} {name}?`,
);
export const LockdownQuestion = defineMessage(
  'officials.lockdown-question',
  'Call a lockdown? Anyone who is not inside a home may then be arrested.',
);
export const LiftQuestion = defineMessage(
  'officials.lift-question',
  'Lift the lockdown? You will have to wait before you can call another.',
);

type OfName = Record<'name', string>;

export const InTrouble = defineMessage(
  'officials.in-trouble',
  'Nobody who is wanted, restrained or in jail can serve the town.',
);
export const Suspended = defineMessage(
  'officials.suspended',
  'You are off duty until you are clear of the law.',
);
export const MayorIsElected = defineMessage(
  'officials.mayor-is-elected',
  'The mayor is elected. Type /election to stand.',
);
export const NotYourOwn = defineMessage(
  'officials.not-your-own',
  'You cannot appoint one of your own characters.',
);
export const NotHere = defineMessage<OfName>('officials.not-here', '{name} is not in town.');
export const CommanderIs = defineMessage<OfName>(
  'officials.commander-is',
  '{name} is the commander.',
);
export const CommanderTitle = defineMessage('officials.commander-title', 'Commander of the police');
export const NoCommander = defineMessage('officials.no-commander', 'Nobody is appointed.');
export const NewCommanderLabel = defineMessage('officials.new-commander-label', 'New commander');
export const AppointLabel = defineMessage('officials.appoint-label', 'Appoint');
export const DismissLabel = defineMessage('officials.dismiss-label', 'Dismiss');
export const DismissQuestion = defineMessage<OfName>(
  'officials.dismiss-question',
  'Dismiss {name} as commander?',
);
