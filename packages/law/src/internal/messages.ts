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
