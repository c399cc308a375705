import {
  defineCancellableEvent,
  defineCommand,
  defineEvent,
  definePermission,
} from '@applejack/core';
import { Grounds, WarrantKind } from '@applejack/law/contract';
import { z } from 'zod';

/** The id of the job that carries out warrants. */
export const OFFICER = 'officials.officer';
/** The id of the job that leads the police. */
export const COMMANDER = 'officials.commander';
/** The id of the job that writes the laws. */
export const MAYOR = 'officials.mayor';

const MAX_LAW_LENGTH = 200;
const MAX_MANIFESTO_LENGTH = 300;

const Id = z.string().min(1).max(100);
const ByWhom = z.object({ by: z.string() });
const Request = ByWhom.extend({
  requestId: z.string(),
  characterId: z.string(),
  kind: WarrantKind,
  grounds: z.string(),
});
const Amendment = ByWhom.extend({ number: z.int(), text: z.string() });

/** An officer asked for a warrant. */
export const WarrantRequested = defineEvent('officials.warrant-requested', Request);
/** A request for a warrant was turned down by `by`. One that is approved ends in `law.warrant-issued`. */
export const RequestDeclined = defineEvent('officials.request-declined', Request);
/** A law is about to be written, or repealed with empty text. */
export const ChangingLaw = defineCancellableEvent('officials.changing-law', Amendment);
/** A law was written, or repealed with empty text. */
export const LawChanged = defineEvent('officials.law-changed', Amendment);
/** A lockdown is about to start. */
export const StartingLockdown = defineCancellableEvent('officials.starting-lockdown', ByWhom);
/** A lockdown started. */
export const LockdownStarted = defineEvent('officials.lockdown-started', ByWhom);
/** A lockdown ended. `by` is null if its time ran out. */
export const LockdownEnded = defineEvent(
  'officials.lockdown-ended',
  z.object({ by: z.string().nullable() }),
);

/** `name` is a character's name or id. One who may issue the warrant does so at once. */
export const RequestWarrant = defineCommand({
  name: 'officials.request-warrant',
  description: 'Ask for a search or arrest warrant',
  alias: 'requestwarrant',
  input: z.object({ name: Id, kind: WarrantKind, grounds: Grounds.default('') }),
  output: z.object({ isIssued: z.boolean() }),
});

/** For whoever may issue the warrant. */
export const DecideRequest = defineCommand({
  name: 'officials.decide',
  description: 'Approve or decline a request for a warrant',
  input: z.object({ requestId: Id, isApproved: z.boolean() }),
});

/** Laws count from 1. Empty text repeals one. */
export const SetLaw = defineCommand({
  name: 'officials.set-law',
  description: "Write one of the town's laws",
  alias: 'setlaw',
  input: z.object({
    number: z.int().min(1),
    text: z.string().trim().max(MAX_LAW_LENGTH).default(''),
  }),
});

/** It ends by itself in time. */
export const StartLockdown = defineCommand({
  name: 'officials.start-lockdown',
  description: 'Order everyone to stay at home',
  alias: 'lockdown',
});

/** The wait before the next one starts from here. */
export const EndLockdown = defineCommand({
  name: 'officials.end-lockdown',
  description: 'Lift the lockdown',
  alias: 'unlockdown',
});

/** Opens the panel of the laws. */
export const ReadLaws = defineCommand({
  name: 'officials.read-laws',
  description: "Read the town's laws",
  alias: 'laws',
  tolerates: 'all',
});

const Candidacy = z.object({ characterId: z.string(), manifesto: z.string() });

/** A character is about to stand for mayor, or to change its manifesto. */
export const StandingForMayor = defineCancellableEvent('officials.standing', Candidacy);
/** A character stood for mayor, or changed its manifesto. */
export const CandidateStood = defineEvent('officials.stood', Candidacy);
/** A candidate withdrew, or was deleted. */
export const CandidateWithdrew = defineEvent(
  'officials.withdrew',
  z.object({ characterId: z.string() }),
);
/** The ballot opened. */
export const BallotOpened = defineEvent(
  'officials.ballot-opened',
  z.object({ candidateIds: z.array(z.string()) }),
);
/** An account voted, or changed its vote. The journal shows it only to those with `ReadVotes`. */
export const VoteCast = defineEvent(
  'officials.vote-cast',
  z.object({ accountId: z.string(), candidateId: z.string().nullable() }),
);
/** An election ended. `winnerId` is null if nobody was elected, and `against` counts the votes for nobody. */
export const ElectionEnded = defineEvent(
  'officials.election-ended',
  z.object({
    winnerId: z.string().nullable(),
    isByLot: z.boolean(),
    tally: z.array(z.object({ characterId: z.string(), votes: z.int() })),
    against: z.int(),
  }),
);

/** The ballot is secret from all others. */
export const ReadVotes = definePermission({
  name: 'officials.read-votes',
  description: 'Read in the journal how each account voted',
  roles: [],
});

/** The first candidate starts an election. For one who stands already, it changes the manifesto. */
export const Stand = defineCommand({
  name: 'officials.stand',
  description: 'Stand for mayor',
  alias: 'stand',
  input: z.object({ manifesto: z.string().trim().max(MAX_MANIFESTO_LENGTH).default('') }),
});

/** Those who voted for the candidate may vote again. */
export const Withdraw = defineCommand({
  name: 'officials.withdraw',
  description: 'Stop standing for mayor',
  tolerates: 'all',
});

/** An account has one vote, which it may change. Without a candidate, it is a vote for nobody. */
export const Vote = defineCommand({
  name: 'officials.vote',
  description: 'Vote for a mayor',
  tolerates: 'all',
  input: z.object({ candidateId: Id.optional() }),
});

/** Opens the panel of the election. */
export const ReadElection = defineCommand({
  name: 'officials.read-election',
  description: 'See who is mayor, stand, or vote',
  alias: 'election',
  tolerates: 'all',
});

/** For the mayor. Whoever was commander loses the job. */
export const Appoint = defineCommand({
  name: 'officials.appoint',
  description: 'Appoint the commander of the police',
  alias: 'appoint',
  input: z.object({ characterId: Id }),
});
