import {
  defineCancellableEvent,
  defineCommand,
  defineEvent,
  definePermission,
  defineView,
} from '@applejack/core';
import { MAX_COUNT } from '@applejack/items/contract';
import { z } from 'zod';

/** The condition of a character in restraints. */
export const RESTRAINED = 'restrained';

/** The condition of a character that is serving a sentence. */
export const JAILED = 'jailed';

/** The kind of container that holds what was taken from one character. */
export const EVIDENCE_KIND = 'law.evidence';

/** The id of the container that holds what was taken from a character. */
export const evidenceId = (characterId: string): string => `${EVIDENCE_KIND}:${characterId}`;

/** What a warrant is for. What it permits is for authorities to say. */
export const WarrantKind = z.enum(['search', 'arrest']);
export type WarrantKind = z.output<typeof WarrantKind>;

/** The longest that a warrant's grounds may be. */
export const MAX_GROUNDS_LENGTH = 200;

/** Why a warrant is issued, in a player's words. */
export const Grounds = z.string().trim().max(MAX_GROUNDS_LENGTH);

const Id = z.string().min(1).max(100);
const Subject = z.object({ characterId: Id });

/** `by` is the character who does it, or null when it is the game's doing. */
const Act = Subject.extend({ by: z.string().nullable() });
const WarrantAct = Act.extend({ kind: WarrantKind });
const Issue = WarrantAct.extend({ grounds: z.string() });
const Seizure = Act.extend({ stackId: z.string(), item: z.string(), count: z.int() });
const Sentencing = Act.extend({ seconds: z.number() });
const Ramming = z.object({ by: z.string(), doorId: z.string() });

/** A warrant is about to be issued, or renewed. */
export const IssuingWarrant = defineCancellableEvent('law.issuing-warrant', Issue);
/** A warrant was issued, or renewed. */
export const WarrantIssued = defineEvent('law.warrant-issued', Issue);
/** A warrant is about to be revoked. */
export const RevokingWarrant = defineCancellableEvent('law.revoking-warrant', WarrantAct);
/** A warrant is no longer in force. Jailing its subject serves it. */
export const WarrantEnded = defineEvent(
  'law.warrant-ended',
  WarrantAct.extend({ cause: z.enum(['revoked', 'expired', 'served', 'deleted']) }),
);
/** A character is about to be restrained. */
export const Restraining = defineCancellableEvent('law.restraining', Act);
/** A character was restrained. */
export const Restrained = defineEvent('law.restrained', Act);
/** Someone is about to take a character's restraints off. */
export const Unrestraining = defineCancellableEvent('law.unrestraining', Act);
/** A character's restraints came off: by hand, with time, or in jail. */
export const Unrestrained = defineEvent('law.unrestrained', Act);
/** A character is about to be searched. */
export const Searching = defineCancellableEvent('law.searching', Act);
/** A search of a character began. */
export const Searched = defineEvent('law.searched', Act);
/** Items are about to go from a character to the evidence. */
export const Confiscating = defineCancellableEvent('law.confiscating', Seizure);
/** Items went from a character to the evidence. */
export const Confiscated = defineEvent('law.confiscated', Seizure);
/** A character is about to get back what is held as evidence. */
export const ReturningEvidence = defineCancellableEvent('law.returning-evidence', Act);
/** A character got back what was held as evidence. */
export const EvidenceReturned = defineEvent('law.evidence-returned', Act);
/** A character is about to be jailed. */
export const Jailing = defineCancellableEvent('law.jailing', Sentencing);
/** A character was jailed. */
export const Jailed = defineEvent('law.jailed', Sentencing);
/** A prisoner is about to be let out early. */
export const Releasing = defineCancellableEvent('law.releasing', Act);
/** A prisoner was let out, early or at the end of the sentence. */
export const Released = defineEvent('law.released', Act);
/** A character is about to start ramming a door. */
export const RammingDoor = defineCancellableEvent('law.ramming-door', Ramming);
/** A door was rammed open. */
export const DoorRammed = defineEvent('law.door-rammed', Ramming);

/** Lets staff free anyone. */
export const PardonCharacters = definePermission({
  name: 'law.pardon',
  description: 'Free any character from warrants, restraints and jail',
  roles: ['admin', 'moderator'],
});

/** The subject may be anywhere, or offline. */
export const IssueWarrant = defineCommand({
  name: 'law.issue-warrant',
  description: 'Issue a search or arrest warrant',
  alias: 'warrant',
  input: Subject.extend({ kind: WarrantKind, grounds: Grounds.default('') }),
});

/** The subject may be anywhere, or offline. */
export const RevokeWarrant = defineCommand({
  name: 'law.revoke-warrant',
  description: 'Revoke a warrant',
  alias: 'unwarrant',
  input: Subject.extend({ kind: WarrantKind }),
});

/** It interrupts whatever the subject is working on. */
export const Restrain = defineCommand({
  name: 'law.restrain',
  description: 'Restrain someone within reach',
  alias: 'restrain',
  input: Subject,
});

/** Restraints also come off by themselves in time. */
export const Unrestrain = defineCommand({
  name: 'law.unrestrain',
  description: 'Take the restraints off someone within reach',
  alias: 'unrestrain',
  input: Subject,
});

/** The subject is told. `law.search` then shows what they carry. */
export const Search = defineCommand({
  name: 'law.search',
  description: 'Search someone within reach',
  alias: 'search',
  input: Subject,
});

/** Without a count, it takes the whole stack. */
export const Confiscate = defineCommand({
  name: 'law.confiscate',
  description: 'Take items as evidence from someone whom you are searching',
  input: z.object({ stackId: Id, count: z.int().min(1).max(MAX_COUNT).optional() }),
});

/** It is done at the place where evidence is kept. */
export const ReturnEvidence = defineCommand({
  name: 'law.return-evidence',
  description: 'Give someone back all that was taken from them',
  alias: 'returnevidence',
  input: Subject,
});

/** It serves the subject's warrants, and takes their restraints off. `seconds` must be within the town's limits. */
export const Jail = defineCommand({
  name: 'law.jail',
  description: 'Jail someone within reach who is restrained',
  alias: 'jail',
  input: Subject.extend({ seconds: z.int().min(1).max(1_000_000).optional() }),
});

/** The prisoner may be anywhere, or offline. */
export const ReleasePrisoner = defineCommand({
  name: 'law.release',
  description: 'Let a prisoner out early',
  alias: 'release',
  input: Subject,
});

/** It starts a timed action, which `world.action` shows. */
export const RamDoor = defineCommand({
  name: 'law.ram',
  description: 'Ram open a locked door within reach',
  input: z.object({ doorId: Id }),
});

/** It works for offline characters too. */
export const Pardon = defineCommand({
  name: 'law.pardon',
  description: 'Free a character from warrants, restraints and jail',
  alias: 'pardon',
  actor: 'any',
  permission: PardonCharacters,
  input: Subject,
});

const Person = z.object({ characterId: z.string(), name: z.string() });
const WhyNot = z.object({ code: z.string(), message: z.string() }).nullable();

/** Its times are world time. A search warrant is not shown to its subject. */
export const LawStatusView = defineView({
  name: 'law.status',
  description: 'Whether you are wanted, restrained or jailed, and until when',
  output: z.object({
    wanted: z.object({ grounds: z.string(), endsAtMs: z.number() }).nullable(),
    restrainedUntilMs: z.number().nullable(),
    jailedUntilMs: z.number().nullable(),
    /** Whether `law.records` is open to you. */
    canReadRecords: z.boolean(),
  }),
});

/** Refused without the power `read-records`. Each list has 100 at most. The panel of this name shows it. */
export const RecordsView = defineView({
  name: 'law.records',
  description: 'The warrants in force, the prisoners, and whose things are held as evidence',
  output: z.object({
    canIssueWarrants: z.boolean(),
    warrants: z.array(
      Person.extend({
        kind: WarrantKind,
        grounds: z.string(),
        endsAtMs: z.number(),
        /** Not null while the subject's player is away, and the warrant stands still. */
        leftMs: z.number().nullable(),
        canRevoke: z.boolean(),
      }),
    ),
    /** `endsAtMs` is null while the prisoner is offline, and the sentence stands still. */
    prisoners: z.array(Person.extend({ endsAtMs: z.number().nullable(), canRelease: z.boolean() })),
    /** `inventory.container` shows each, and `law.return-evidence` empties it, unless there is a `whyNot`. */
    evidence: z.array(Person.extend({ containerId: z.string(), whyNot: WhyNot })),
  }),
});

/**
 * Refused unless the viewer may search the subject, who is in reach. It has no stacks until the
 * command `law.search` has been run. The panel of this name shows it.
 */
export const SearchView = defineView({
  name: 'law.search',
  description: 'What someone whom you are searching carries, in bags or not',
  input: Subject,
  output: Person.extend({
    isSearching: z.boolean(),
    whyNotConfiscate: WhyNot,
    stacks: z.array(
      z.object({
        id: z.string(),
        item: z.string(),
        name: z.string(),
        category: z.string().nullable(),
        icon: z.string().optional(),
        count: z.int(),
      }),
    ),
  }),
});
