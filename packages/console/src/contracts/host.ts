import {
  ManagePlugins,
  defineCommand,
  definePermission,
  defineQuery,
  defineRegistry,
} from '@applejack/core';
import { z } from 'zod';
import { Id } from './fields.ts';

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

const Status = z.object({
  state: z.enum(['Loaded', 'Disabled', 'Failed']),
  version: z.string().nullable(),
  reason: z.string().nullable(),
  isOffByChoice: z.boolean(),
});

const Part = Status.extend({
  id: z.string(),
  name: z.string(),
  isPlugin: z.boolean(),
  /** A plugin's file or folder. */
  source: z.string().nullable(),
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
    history: z.array(Status.extend({ atMs: z.number() })),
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
  /** The gauge `money_supply`. Absent in a town without money. */
  money: z.number().optional(),
  /** The value of each gauge, by name. */
  gauges: z.record(z.string(), z.number()),
  /** How long the server was busy in each tick. */
  tick: Timing,
  /** How long a group of commits took to reach the disk. */
  commit: Timing,
});

/** The server over the stretch of time that ended at `atMs`. */
export type Sample = z.output<typeof Sample>;

export const SeriesQuery = defineQuery({
  name: 'server.series',
  description: 'Players, gauges, tick time and commit latency since the start, oldest first',
  actor: 'any',
  permission: ViewCharts,
  input: z.object({ span: z.enum(['hour', 'day']).default('hour') }),
  output: z.object({
    samples: z.array(Sample),
    /** The gauges that there are now. */
    gauges: z.array(z.object({ name: z.string(), description: z.string() })),
  }),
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

const BackupStatus = z.object({
  /** Null if automatic backups are switched off. */
  everyHours: z.number().nullable(),
  isRunning: z.boolean(),
  last: z.object({ name: z.string(), atMs: z.number(), bytes: z.int() }).nullable(),
  /** Of the latest try, if that failed. */
  failure: z.object({ atMs: z.number(), message: z.string() }).nullable(),
});

/** How the automatic backups are doing. */
export type BackupStatus = z.output<typeof BackupStatus>;

export const BackupsQuery = defineQuery({
  name: 'server.backups',
  description: 'The last automatic backup, and any failure since',
  actor: 'any',
  permission: ViewCharts,
  output: BackupStatus,
});

/** A figure for the charts and `/metrics`. It is read every few seconds, so keep it cheap. */
export interface Gauge {
  /** Lower-case letters, digits and underscores. Its metric is `applejack_<name>`. */
  readonly name: string;
  /** The title of its chart, and the help of its metric. */
  readonly description: string;
  read(): number;
}

/** The gauge that holds all the money in the town. */
export const MONEY_SUPPLY = 'money_supply';

/** The figures that the console charts. One that throws is left out of that sample. */
export const Gauges = defineRegistry<Gauge>('server.gauges', {
  keyOf(gauge) {
    const { name, description } = gauge;
    if (typeof gauge.read !== 'function')
      throw new TypeError(`The gauge "${name}" needs a read function.`);
    if (!description) throw new TypeError(`The gauge "${name}" needs a description.`);
    if (/^[a-z][a-z0-9_]*$/.test(name)) return name;
    throw new TypeError(
      `The gauge "${name}" needs a name of lower-case letters, digits and underscores.`,
    );
  },
});
