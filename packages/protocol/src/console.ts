import {
  ManagePlugins,
  ReadJournal,
  defineCommand,
  definePermission,
  defineQuery,
} from '@applejack/core';
import { z } from 'zod';

const Id = z.string().min(1).max(200);

export const RestartPlugins = definePermission({
  name: 'server.reload-plugins',
  description: 'Make the server read a plugin again, and restart it',
  roles: ['admin'],
});

export const ViewCharts = definePermission({
  name: 'server.view-charts',
  description: 'See the history of players, money, tick time and commit latency',
  roles: ['admin'],
});

export const ReadLog = definePermission({
  name: 'server.read-log',
  description: "Read the server's log",
  roles: ['admin'],
});

export const InspectCharacters = definePermission({
  name: 'server.inspect-characters',
  description: 'See who is online, and where and how any character is',
  roles: ['admin', 'moderator'],
});

const State = z.enum(['Loaded', 'Disabled', 'Failed']);

const Part = z.object({
  id: z.string(),
  name: z.string(),
  isPlugin: z.boolean(),
  version: z.string().nullable(),
  /** A plugin's file or folder. */
  source: z.string().nullable(),
  state: State,
  reason: z.string().nullable(),
  isSwitchedOff: z.boolean(),
  /** Counts from 1. Null unless it is running. */
  bootOrder: z.int().nullable(),
  dependsOn: z.array(z.string()),
  optionalDependsOn: z.array(z.string()),
  /** The time that its callbacks have taken since it started, estimated from samples. */
  spentMs: z.number(),
});

/** A module or a plugin. */
export type Part = z.output<typeof Part>;

export const ModulesQuery = defineQuery({
  name: 'server.modules',
  description: 'Every module and plugin: those that run in boot order, and then the rest',
  actor: 'any',
  permission: ManagePlugins,
  output: z.object({ parts: z.array(Part), upMs: z.number() }),
});

export const ModuleQuery = defineQuery({
  name: 'server.module',
  description: 'What a module or plugin has registered, and its last 50 statuses, newest first',
  actor: 'any',
  permission: ManagePlugins,
  input: z.object({ id: Id }),
  output: z.object({
    /** Equal ones are counted together. */
    registrations: z.array(z.object({ kind: z.string(), name: z.string(), count: z.int() })),
    history: z.array(
      z.object({
        atMs: z.number(),
        state: State,
        version: z.string().nullable(),
        reason: z.string().nullable(),
      }),
    ),
  }),
});

/** It answers before the reload. The result appears in `server.modules`. */
export const ReloadPlugin = defineCommand({
  name: 'server.reload-plugin',
  description: "Read a plugin's files again, as a save does",
  actor: 'any',
  tolerates: 'all',
  permission: RestartPlugins,
  input: z.object({ id: Id }),
});

/** Null if there was nothing to time. */
const Timing = z.object({ meanMs: z.number(), maxMs: z.number() }).nullable();

const Sample = z.object({
  atMs: z.number(),
  players: z.int(),
  money: z.number(),
  /** How long the server was busy in each tick. */
  tick: Timing,
  /** How long a group of commits took to reach the disk. */
  commit: Timing,
});

/** The server over the stretch of time that ended at `atMs`. */
export type Sample = z.output<typeof Sample>;

export const SeriesQuery = defineQuery({
  name: 'server.series',
  description: 'Players, money, tick time and commit latency since the start, oldest first',
  actor: 'any',
  permission: ViewCharts,
  input: z.object({ span: z.enum(['hour', 'day']).default('hour') }),
  output: z.object({ samples: z.array(Sample) }),
});

const LogLine = z.object({
  /** Counts from 1 at each start. */
  number: z.int(),
  atMs: z.number(),
  level: z.enum(['debug', 'info', 'warn', 'error']),
  module: z.string(),
  message: z.string(),
  /** Its fields and any stack trace. */
  details: z.string(),
});

/** One line of the server's log, as the console gets it. */
export type LogLine = z.output<typeof LogLine>;

export const LogQuery = defineQuery({
  name: 'server.log',
  description: 'The last lines of the log, oldest first',
  actor: 'any',
  permission: ReadLog,
  input: z.object({
    /** The `next` of an earlier answer, to get only what is new. */
    after: z.string().max(100).optional(),
  }),
  output: z.object({ lines: z.array(LogLine), next: z.string() }),
});

const Listed = z.object({
  id: z.string(),
  name: z.string(),
  accountId: z.string(),
  accountName: z.string(),
  isOnline: z.boolean(),
});

export const CharactersQuery = defineQuery({
  name: 'server.characters',
  description: "An account's characters, or the first 200 that are online or have a name",
  actor: 'any',
  permission: InspectCharacters,
  input: z.object({
    accountId: Id.optional(),
    /** A part of an online character's name, or the whole name or id of any. */
    text: z.string().max(256).default(''),
  }),
  output: z.object({ characters: z.array(Listed), onlineCount: z.int() }),
});

export const CharacterQuery = defineQuery({
  name: 'server.character',
  description: 'Where and how a character is',
  actor: 'any',
  permission: InspectCharacters,
  input: z.object({ characterId: Id }),
  output: Listed.extend({
    description: z.string(),
    health: z.number(),
    conditions: z.array(z.string()),
    x: z.number(),
    y: z.number(),
    places: z.array(z.string()),
    needs: z.array(z.object({ need: z.string(), value: z.number() })),
    jobs: z.array(z.object({ name: z.string(), grade: z.string(), isOnDuty: z.boolean() })),
    vehicles: z.array(z.object({ id: z.string(), model: z.string(), plate: z.string() })),
  }),
});

export const NamesQuery = defineQuery({
  name: 'server.names',
  description: 'The names of the characters, accounts, API keys and items among some ids',
  actor: 'any',
  permission: ReadJournal,
  input: z.object({ ids: z.array(Id).max(500) }),
  output: z.object({ names: z.array(z.object({ id: z.string(), name: z.string() })) }),
});

const Sequence = z.int().min(1).max(999_999_999_999_999);

const MoneyStep = z.object({
  /** 0 for a payment into the account, 1 for one that paid for that, and so on. */
  depth: z.int(),
  sequence: z.int(),
  realTimeMs: z.number(),
  from: z.string(),
  to: z.string(),
  amount: z.int(),
  /** How much of the amount is the money that was asked about. */
  share: z.int(),
  description: z.string(),
});

/** One payment in the trail of an account's money. */
export type MoneyStep = z.output<typeof MoneyStep>;

/** Dollars have no identity, so an account is taken to spend its newest money first. */
export const MoneyTraceQuery = defineQuery({
  name: 'server.trace-money',
  description: "Follow an account's balance, or one payment from it, back to the mint",
  actor: 'any',
  permission: ReadJournal,
  input: z.object({
    account: Id,
    payment: z.object({ sequence: Sequence, to: Id, amount: z.int().positive() }).optional(),
  }),
  output: z.object({
    amount: z.int(),
    /** Each is followed by those that paid for it. */
    steps: z.array(MoneyStep),
    /** What was not followed to the mint, because the journal or the search's bounds ended. */
    untraced: z.int(),
  }),
});

const ItemStep = z.object({
  sequence: z.int(),
  realTimeMs: z.number(),
  /** `split` began a stack, `merged` added to one, and `left` took from the one asked about. */
  kind: z.enum(['made', 'moved', 'split', 'merged', 'left', 'destroyed']),
  /** The stack that it happened to. */
  stackId: z.string(),
  item: z.string(),
  count: z.int(),
  /** Containers. */
  from: z.string().nullable(),
  to: z.string().nullable(),
  reason: z.string(),
  /** The id of the character, the account or the key that did it. */
  by: z.string(),
});

/** One event in the trail of a stack. */
export type ItemStep = z.output<typeof ItemStep>;

export const ItemTraceQuery = defineQuery({
  name: 'server.trace-item',
  description: 'Follow a stack back through its moves, splits and merges, newest first',
  actor: 'any',
  permission: ReadJournal,
  input: z.object({ stackId: Id }),
  output: z.object({
    steps: z.array(ItemStep),
    /** False if the journal or the search's bounds ended before every origin was found. */
    isComplete: z.boolean(),
  }),
});
