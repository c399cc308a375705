import { defineMessage } from '@applejack/core';

type OfName = Record<'name', string>;
type OfMinutes = Record<'minutes', number>;
const MINUTES = '{minutes, plural, one {# minute} other {# minutes}}';

export const NoElections = defineMessage('officials.election.off', 'This town holds no elections.');
export const TooNew = defineMessage<OfMinutes>(
  'officials.election.too-new',
  `Newcomers cannot stand or vote. Play for ${MINUTES} more.`,
);
export const TermRuns = defineMessage(
  'officials.election.term-runs',
  "The mayor's term is not over.",
);
export const NominationsClosed = defineMessage(
  'officials.election.nominations-closed',
  'The ballot is open, so it is too late to stand.',
);
export const BallotFull = defineMessage(
  'officials.election.full',
  'The ballot has no room for more candidates.',
);
export const OneForEach = defineMessage(
  'officials.election.one-for-each',
  'Another of your characters is standing.',
);
export const NotStanding = defineMessage(
  'officials.election.not-standing',
  'That character is not standing.',
);
export const NoBallot = defineMessage('officials.election.no-ballot', 'The ballot is not open.');

export const Called = defineMessage<OfName>(
  'officials.election.called',
  '{name} is standing for mayor. Anyone else who wants the job should stand now.',
);
export const VoteNow = defineMessage(
  'officials.election.vote-now',
  'The ballot for mayor is open. Cast your vote.',
);
export const Elected = defineMessage<OfName>(
  'officials.election.elected',
  '{name} is elected mayor.',
);
export const NobodyElected = defineMessage(
  'officials.election.nobody-elected',
  'Nobody was elected. Anyone may stand again.',
);
export const VoteAgain = defineMessage(
  'officials.election.vote-again',
  'Your candidate has withdrawn. You may vote again.',
);
export const OfficeOpen = defineMessage(
  'officials.election.office-open',
  'Anyone may stand for mayor now. Type /election.',
);

export const Title = defineMessage('officials.election.title', 'Election for mayor');
export const MayorLabel = defineMessage('officials.election.mayor', 'Mayor');
export const NoMayor = defineMessage('officials.election.no-mayor', 'The town has no mayor.');
export const Caretaker = defineMessage(
  'officials.election.caretaker',
  'In office until someone is elected',
);
export const TermEndsIn = defineMessage(
  'officials.election.term-ends-in',
  'Anyone may stand against the mayor in',
);
export const AbsenceHint = defineMessage<OfMinutes>(
  'officials.election.absence-hint',
  `That comes sooner if the mayor resigns, or is away or in jail for ${MINUTES}.`,
);
export const HowItWorks = defineMessage<OfMinutes>(
  'officials.election.how-it-works',
  `The first to stand starts an election. Others then have ${MINUTES} to stand, and the town votes.`,
);
export const BallotOpensIn = defineMessage(
  'officials.election.ballot-opens-in',
  'Voting for mayor begins in',
);
export const BallotClosesIn = defineMessage(
  'officials.election.ballot-closes-in',
  'Voting for mayor ends in',
);
export const BallotHint = defineMessage(
  'officials.election.ballot-hint',
  'Your vote is secret, and you can change it until the end. The most votes win, and a tie is drawn by lot.',
);
export const CandidatesTitle = defineMessage('officials.election.candidates', 'Candidates');
export const NoCandidates = defineMessage(
  'officials.election.no-candidates',
  'Nobody is standing.',
);
export const Nobody = defineMessage('officials.election.nobody', 'None of them');
export const YourVote = defineMessage('officials.election.your-vote', 'Your vote');
export const VoteLabel = defineMessage('officials.election.vote', 'Vote');
export const OpenLabel = defineMessage('officials.election.open', 'Election');
export const ManifestoLabel = defineMessage(
  'officials.election.manifesto',
  'What you promise the town',
);
export const StandLabel = defineMessage('officials.election.stand', 'Stand for mayor');
export const RewriteLabel = defineMessage('officials.election.rewrite', 'Change the manifesto');
export const WithdrawLabel = defineMessage('officials.election.withdraw', 'Withdraw');
export const WithdrawQuestion = defineMessage(
  'officials.election.withdraw-question',
  'Withdraw from the election?',
);
export const LastTitle = defineMessage('officials.election.last', 'The last election');
export const VoteCount = defineMessage<{ votes: number }>(
  'officials.election.votes',
  '{votes, plural, one {# vote} other {# votes}}',
);
export const Won = defineMessage('officials.election.won', 'Elected');
export const WonByLot = defineMessage(
  'officials.election.won-by-lot',
  'Elected by lot, after a tie',
);
