import {
  JsonObject,
  PageRequest,
  Text,
  defineCancellableEvent,
  defineCommand,
  defineEvent,
  defineNotice,
  definePermission,
  defineQuery,
  defineView,
} from '@applejack/core';
import { z } from 'zod';
import { CampaignName, Narration, Note } from './internal/fields.ts';

const Id = z.string().min(1).max(100);

const InCampaign = z.object({ campaignId: Id });
const Member = InCampaign.extend({ characterId: Id });
const Opening = z.object({ gameMasterId: Id, name: z.string(), system: z.string() });
const InSession = InCampaign.extend({ sessionId: Id });
const Session = InSession.extend({ number: z.int(), title: z.string() });
const Die = z.object({ sides: z.int(), value: z.int(), isKept: z.boolean() });
const Result = z.object({
  total: z.int(),
  difficulty: z.int().nullable(),
  isSuccess: z.boolean().nullable(),
  /** The system's own code, such as `success-with-fear`. */
  outcome: z.string(),
});
const RollRequest = InSession.extend({
  characterId: Id,
  rolledBy: Id,
  system: z.string(),
  input: JsonObject,
  note: z.string(),
});

/** A campaign is about to be opened. */
export const OpeningCampaign = defineCancellableEvent('campaigns.opening', Opening);
/** A campaign was opened. */
export const CampaignOpened = defineEvent('campaigns.opened', Opening.extend(InCampaign.shape));
/** Its participants have left, and its session has ended, by then. */
export const CampaignClosed = defineEvent('campaigns.closed', InCampaign);
/** A character is about to be invited to a campaign. */
export const InvitingParticipant = defineCancellableEvent('campaigns.inviting', Member);
/** A character was invited to a campaign. */
export const ParticipantInvited = defineEvent('campaigns.invited', Member);
/** A character is about to accept an invitation. */
export const JoiningCampaign = defineCancellableEvent('campaigns.joining', Member);
/** A character joined a campaign. */
export const ParticipantJoined = defineEvent('campaigns.joined', Member);
/** A participant left or was removed, or an invitation was declined or withdrawn. */
export const ParticipantLeft = defineEvent('campaigns.left', Member);
/** A play session began. */
export const SessionStarted = defineEvent('campaigns.session-started', Session);
/** A play session ended. */
export const SessionEnded = defineEvent('campaigns.session-ended', Session);
/** A roll is about to be made. No die has been cast. */
export const Rolling = defineCancellableEvent('campaigns.rolling', RollRequest);
/** A roll was made. What it did to tracks follows, as `TrackChanged`. */
export const Rolled = defineEvent(
  'campaigns.rolled',
  RollRequest.extend(Result.shape).extend({
    characterName: z.string(),
    summary: Text,
    dice: z.array(Die.extend({ label: Text })),
  }),
);
/** A track moved. The campaign's own tracks have no character, and there may be no session. */
export const TrackChanged = defineEvent(
  'campaigns.track-changed',
  InCampaign.extend({
    sessionId: Id.nullable(),
    characterId: Id.nullable(),
    characterName: z.string().nullable(),
    track: z.string(),
    label: Text,
    from: z.int(),
    to: z.int(),
    note: z.string(),
  }),
);
/** A game master wrote in a session's log. */
export const Narrated = defineEvent('campaigns.narrated', InSession.extend({ text: z.string() }));

export const RunCampaigns = definePermission({
  name: 'campaigns.run',
  description: 'Open a campaign, and be its game master',
  roles: ['player'],
});

/** A campaign is played at the table, so nothing that befalls a character in town stops it. */
const AT_THE_TABLE = { tolerates: 'all' } as const;

export const OpenCampaign = defineCommand({
  ...AT_THE_TABLE,
  name: 'campaigns.open',
  description: 'Open a campaign, as its game master',
  alias: 'campaign',
  permission: RunCampaigns,
  input: z.object({ system: Id, name: CampaignName }),
  output: InCampaign,
});
export const CloseCampaign = defineCommand({
  ...AT_THE_TABLE,
  name: 'campaigns.close',
  description: 'Close your campaign for good',
  input: InCampaign,
});
export const Invite = defineCommand({
  ...AT_THE_TABLE,
  name: 'campaigns.invite',
  description: 'Invite a character to your campaign',
  input: Member,
});
export const JoinCampaign = defineCommand({
  ...AT_THE_TABLE,
  name: 'campaigns.join',
  description: 'Accept an invitation to a campaign',
  input: InCampaign,
});
export const LeaveCampaign = defineCommand({
  ...AT_THE_TABLE,
  name: 'campaigns.leave',
  description: 'Leave a campaign, or decline its invitation',
  input: InCampaign,
});
export const RemoveParticipant = defineCommand({
  ...AT_THE_TABLE,
  name: 'campaigns.remove',
  description: 'Remove a participant from your campaign, or withdraw an invitation',
  input: Member,
});
export const StartSession = defineCommand({
  ...AT_THE_TABLE,
  name: 'campaigns.start-session',
  description: 'Start a play session of your campaign',
  input: InCampaign.extend({ title: Note.default('') }),
  output: z.object({ sessionId: z.string() }),
});
export const EndSession = defineCommand({
  ...AT_THE_TABLE,
  name: 'campaigns.end-session',
  description: 'End the play session of your campaign',
  input: InCampaign,
});

/** A roll, in the reader's language. */
export const ShownRoll = Result.extend({
  characterId: z.string(),
  summary: z.string(),
  dice: z.array(Die.extend({ label: z.string() })),
});

export const MakeRoll = defineCommand({
  ...AT_THE_TABLE,
  name: 'campaigns.roll',
  description: "Roll under a campaign's rules. The game master may roll for a participant",
  input: InCampaign.extend({
    characterId: Id.optional(),
    /** The values of the rule system's `fields`, by name. */
    input: JsonObject.default({}),
    note: Note.default(''),
  }),
  output: ShownRoll,
});
export const AdjustTrack = defineCommand({
  ...AT_THE_TABLE,
  name: 'campaigns.adjust',
  description: "Raise or lower a participant's track or, with no character, the campaign's",
  input: InCampaign.extend({
    characterId: Id.optional(),
    track: Id,
    amount: z.int().min(-1_000_000).max(1_000_000),
    note: Note.default(''),
  }),
  output: z.object({ value: z.int() }),
});
export const Narrate = defineCommand({
  ...AT_THE_TABLE,
  name: 'campaigns.narrate',
  description: 'Write what happened in the log of your session',
  input: InCampaign.extend({ text: Narration }),
});

const Field = z.object({
  name: z.string(),
  label: z.string(),
  kind: z.enum(['text', 'number', 'checkbox', 'select']),
  initial: z.union([z.string(), z.number(), z.boolean()]),
  min: z.number().optional(),
  max: z.number().optional(),
  options: z.array(z.object({ value: z.string(), label: z.string() })).optional(),
});
const ShownSystem = z.object({ name: z.string(), label: z.string(), fields: z.array(Field) });
const ShownTracks = z.array(
  z.object({
    name: z.string(),
    label: z.string(),
    value: z.int(),
    max: z.int(),
    /** Whether the viewer may, right now. */
    canRaise: z.boolean(),
    canLower: z.boolean(),
  }),
);
const Named = z.object({ characterId: z.string(), name: z.string() });
const Role = z.enum(['game-master', 'participant', 'invited']);
const ShownSession = z.object({
  id: z.string(),
  number: z.int(),
  title: z.string(),
  startedAtMs: z.number(),
  endedAtMs: z.number().nullable(),
});

export const RuleSystemsView = defineView({
  name: 'campaigns.systems',
  description: 'The rule systems that a campaign can be opened under',
  output: z.object({ systems: z.array(ShownSystem), whyNotOpen: z.string().nullable() }),
});
export const MyCampaignsView = defineView({
  name: 'campaigns.mine',
  description: 'The campaigns that you run, play in or are invited to',
  output: z.object({
    campaigns: z.array(
      z.object({
        id: z.string(),
        name: z.string(),
        system: z.string(),
        systemLabel: z.string(),
        gameMaster: Named,
        role: Role,
        isInSession: z.boolean(),
      }),
    ),
  }),
});
export const CampaignView = defineView({
  name: 'campaigns.campaign',
  description: 'A campaign that you run or play in',
  input: InCampaign,
  output: z.object({
    id: z.string(),
    name: z.string(),
    role: Role.exclude(['invited']),
    gameMaster: Named,
    /** Null while the plugin that has it is not running. */
    system: ShownSystem.nullable(),
    session: ShownSession.nullable(),
    whyNotRoll: z.string().nullable(),
    tracks: ShownTracks,
    participants: z.array(Named.extend({ tracks: ShownTracks })),
    invited: z.array(Named),
  }),
});
export const SessionsView = defineView({
  name: 'campaigns.sessions',
  description: 'The sessions of a campaign that you run or play in, newest first',
  input: InCampaign,
  output: z.object({ sessions: z.array(ShownSession) }),
});

const LogLine = z.object({
  kind: z.enum(['started', 'ended', 'roll', 'track', 'narration']),
  /** Milliseconds since the Unix epoch. */
  atMs: z.number(),
  text: z.string(),
  roll: ShownRoll.nullable(),
});
/** One line of a session's log, in its reader's language. */
export type LogLine = z.output<typeof LogLine>;

export const SessionLogQuery = defineQuery({
  name: 'campaigns.log',
  description: "A session's rolls and outcomes, newest first",
  input: PageRequest.extend({ sessionId: Id }),
  output: z.object({ lines: z.array(LogLine), next: z.string().nullable() }),
});

/** Sent to the game master and the participants, for each new line of the log. */
export const LineLogged = defineNotice('campaigns.logged', InSession.extend({ line: LogLine }));
