import { OURS, PEERS, type Seed } from './bench.ts';
import type { Case, Side } from './case.ts';

const CITIZENS: Seed = { name: 'seed-citizens' };
const STOCKED: Seed = { name: 'seed-stacks', from: CITIZENS };
const CRASHED: Seed = { name: 'seed-crash', from: STOCKED };
const PLAIN_ROWS: Seed = { name: 'seed-plain-rows', from: STOCKED };

const ours =
  (name: string, seed?: Seed): Side['measure'] =>
  (bench, size) =>
    bench.sample({ script: OURS, name, size, seed });

const peer = (label: string, file: string, name: string, seed?: Seed): Side => ({
  label,
  measure: (bench, size) => bench.sample({ script: new URL(file, PEERS), name, size, seed }),
});

export const CASES: readonly Case[] = [
  {
    id: 'commands',
    unit: 'durable payments a second',
    isMoreBetter: true,
    size: 100_000,
    counts: 'accounts',
    ours: ours('commands', CITIZENS),
    peers: [peer('SQLite, a transaction each', 'commands.js', 'each')],
    baselines: [peer('SQLite, batched by 1,000', 'commands.js', 'batched')],
    target: { text: 'ratio ≥ 10', isMet: ({ ratio }) => ratio >= 10 },
  },
  {
    id: 'publish',
    unit: 'nanoseconds to publish to 5 subscribers',
    size: 1000,
    counts: 'other events subscribed to',
    ours: ours('publish-guarded'),
    peers: [peer('eventemitter3', 'publish.js', 'eventemitter3')],
    baselines: [{ label: 'Applejack, a journalled fact', measure: ours('publish-fact') }],
    target: { text: 'ratio ≤ 1.5', isMet: ({ ratio }) => ratio <= 1.5 },
  },
  {
    id: 'boot',
    unit: 'milliseconds to boot',
    size: 1000,
    counts: 'modules',
    ours: ours('boot'),
    peers: [peer('NestJS', 'boot-nest.js', 'nest'), peer('cordis', 'boot-cordis.js', 'cordis')],
    target: { text: 'ratio ≤ 0.1 to the faster peer', isMet: ({ ratio }) => ratio <= 0.1 },
  },
  {
    id: 'restart',
    unit: 'milliseconds to serve again',
    size: 100_000,
    counts: 'characters, with 10 stacks each',
    ours: ours('restart', STOCKED),
    peers: [peer('SQLite, read and parsed', 'restart.js', 'read', PLAIN_ROWS)],
    baselines: [{ label: 'Applejack, longer journal, killed', measure: ours('recover', CRASHED) }],
    target: {
      text: 'ratio ≤ 3 and under 1 GB, also with the longer journal',
      isMet: (result) =>
        [result.ours, ...result.baselines].every(
          (each) => each.value <= 3 * result.peer.value && (each.peakMegabytes ?? 0) < 1000,
        ),
    },
  },
  {
    id: 'reload',
    unit: 'milliseconds from saving a plugin to its new code answering',
    size: 500,
    counts: 'reloads',
    isSingleRound: true,
    ours: ours('reload'),
    peers: [],
  },
];
