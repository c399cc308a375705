import { defineMessage, type Text } from '@applejack/core';

type OfName = Record<'name', string>;

export const NoSuchSubject = defineMessage('law.no-such-subject', 'There is no such character.');
export const NotAuthorised = defineMessage(
  'law.not-authorised',
  'You have no authority to do that.',
);
export const NotOnYourself = defineMessage(
  'law.not-on-yourself',
  'You cannot do that to yourself.',
);
export const YouAreRestrained = defineMessage(
  'law.restrained',
  'You cannot do that in restraints.',
);
export const YouAreJailed = defineMessage('law.jailed', 'You cannot do that in jail.');
export const NoWarrant = defineMessage('law.no-warrant', 'There is no such warrant.');
export const BadGrounds = defineMessage('law.bad-grounds', 'The grounds are too long.');
export const BadSentence = defineMessage(
  'law.bad-sentence',
  'A sentence lasts from 1 to 1,000,000 seconds.',
);
export const AlreadyRestrained = defineMessage(
  'law.already-restrained',
  'They are restrained already.',
);
export const NotRestrained = defineMessage('law.not-restrained', 'They are not restrained.');
export const AlreadyJailed = defineMessage('law.already-jailed', 'They are in jail already.');
export const NotJailed = defineMessage('law.not-jailed', 'They are not in jail.');
export const NoPrison = defineMessage('law.no-prison', 'This town has no jail.');
export const NotSearching = defineMessage('law.not-searching', 'You are not searching anyone.');
export const NotCarried = defineMessage('law.not-carried', 'They are not carrying that.');
export const NoEvidence = defineMessage('law.no-evidence', 'Nothing of theirs is held.');
export const NotAtEvidence = defineMessage(
  'law.not-at-evidence',
  'You need to be where the evidence is kept.',
);
export const NotLocked = defineMessage('law.not-locked', 'That door is not locked.');

export const Wanted = defineMessage('law.wanted', 'There is a warrant for your arrest.');
export const PutInRestraints = defineMessage('law.put-in-restraints', 'You have been restrained.');
export const BeingSearched = defineMessage<OfName>(
  'law.being-searched',
  '{name} is searching you.',
);
export const Taken = defineMessage<{ count: number; item: Text }>(
  'law.taken',
  'Taken as evidence: {count, number} × {item}.',
);
export const GivenBack = defineMessage(
  'law.given-back',
  'What was held as evidence has been sent back to you.',
);
export const Sentenced = defineMessage<{ seconds: number }>(
  'law.sentenced',
  'You are in jail for {seconds, plural, one {# second} other {# seconds}}.',
);
export const LetOut = defineMessage('law.let-out', 'You are free to go.');
export const Ramming = defineMessage('law.ramming', 'Ramming the door');

export const RestrainLabel = defineMessage('law.restrain-label', 'Restrain');
export const UnrestrainLabel = defineMessage('law.unrestrain-label', 'Take off the restraints');
export const SearchLabel = defineMessage('law.search-label', 'Search');
export const JailLabel = defineMessage('law.jail-label', 'Send to jail');
export const ReleaseLabel = defineMessage('law.release-label', 'Release');
export const RamLabel = defineMessage('law.ram-label', 'Ram the door');
export const RecordsLabel = defineMessage('law.records-label', 'Warrants, prisoners and evidence');
export const JailedLabel = defineMessage('law.jailed-label', 'Jailed');
export const RestrainedLabel = defineMessage('law.restrained-label', 'Restrained');

export const NoLongerWanted = defineMessage('law.no-longer-wanted', 'You are no longer wanted.');
export const RestraintsOff = defineMessage('law.restraints-off', 'Your restraints are off.');

export const RestrainQuestion = defineMessage<OfName>(
  'law.restrain-question',
  'Put {name} in restraints?',
);
export const UnrestrainQuestion = defineMessage<OfName>(
  'law.unrestrain-question',
  'Take the restraints off {name}?',
);
export const JailQuestion = defineMessage<OfName>('law.jail-question', 'Send {name} to jail?');
export const ReleaseQuestion = defineMessage<OfName>(
  'law.release-question',
  'Let {name} out of jail early?',
);
export const RamQuestion = defineMessage<{ door: Text }>('law.ram-question', 'Ram {door} open?');
export const RevokeQuestion = defineMessage<OfName & { kind: string }>(
  'law.revoke-question',
  'Revoke the warrant to {kind, select, arrest {arrest} other {search}} {name}?',
);

export const StatusTitle = defineMessage('law.status.title', 'Legal status');
export const FreeIn = defineMessage('law.status.free-in', 'Free in');
export const WantedLabel = defineMessage('law.status.wanted', 'Wanted');
export const WantedFor = defineMessage<{ grounds: string }>(
  'law.status.wanted-for',
  'Wanted: {grounds}',
);

export const RecordsTitle = defineMessage('law.records.title', 'Police records');
export const WarrantsTitle = defineMessage('law.records.warrants', 'Warrants');
export const NoWarrants = defineMessage('law.records.no-warrants', 'No warrant is out.');
export const WarrantName = defineMessage<{ kind: string }>(
  'law.records.warrant',
  '{kind, select, arrest {Arrest warrant} other {Search warrant}}',
);
export const RevokeLabel = defineMessage('law.records.revoke', 'Revoke');
export const NameLabel = defineMessage('law.records.name', 'Character name');
export const KindLabel = defineMessage('law.records.kind', 'Kind');
export const GroundsLabel = defineMessage('law.records.grounds', 'Grounds');
export const IssueLabel = defineMessage('law.records.issue', 'Issue the warrant');
export const PrisonersTitle = defineMessage('law.records.prisoners', 'Prisoners');
export const NoPrisoners = defineMessage('law.records.no-prisoners', 'The cells are empty.');
export const Offline = defineMessage('law.records.offline', 'Offline');
export const EvidenceTitle = defineMessage('law.records.evidence', 'Evidence');
export const NothingHeld = defineMessage('law.records.no-evidence', 'Nothing is held.');
export const OpenLabel = defineMessage('law.records.open', 'Open');
export const GiveBackLabel = defineMessage('law.records.give-back', 'Give back');

export const SearchTitle = defineMessage<OfName>('law.search.title', 'Search {name}');
export const SearchIsSeen = defineMessage(
  'law.search.is-seen',
  'They will know that they were searched.',
);
export const BeginSearchLabel = defineMessage('law.search.begin', 'Begin the search');
export const NothingCarried = defineMessage('law.search.empty', 'They carry nothing.');
export const Counted = defineMessage<{ item: Text; count: number }>(
  'law.search.stack',
  '{count, plural, =1 {{item}} other {{item} × #}}',
);
export const ConfiscateLabel = defineMessage('law.search.confiscate', 'Confiscate');

export const StaysRestrained = defineMessage('law.stays-restrained', 'You are in restraints.');
export const CannotDelete = defineMessage(
  'law.cannot-delete',
  'A character who is wanted or in jail cannot be deleted.',
);
export const WarrantWaits = defineMessage('law.records.warrant-waits', 'Waits for their return');
export const OutsideLimits = defineMessage<{ min: number; max: number }>(
  'law.sentence-outside-limits',
  'A sentence must be from {min, number} to {max, number} seconds.',
);
export const SentenceLabel = defineMessage('law.sentence.title', 'Choose a sentence');
export const SentenceHint = defineMessage(
  'law.sentence.hint',
  'Only the time that they spend playing counts.',
);
export const InMinutes = defineMessage<{ minutes: number }>(
  'law.sentence.minutes',
  '{minutes, plural, one {# minute} other {# minutes}}',
);
export const InSeconds = defineMessage<{ seconds: number }>(
  'law.sentence.seconds',
  '{seconds, plural, one {# second} other {# seconds}}',
);
export const CannotTravel = defineMessage(
  'law.cannot-travel',
  'You cannot leave town while you are wanted.',
);
