import { OURS, PEERS, type Seed } from './bench.ts';
import type { Case, Side } from './case.ts';
import { measureEngine, measureTicks, measureWire } from './over-sockets.ts';

const CITIZENS: Seed = { name: 'seed-citizens' };
const STOCKED: Seed = { name: 'seed-stacks' };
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

const ticking = (label: string, script: URL, name: string): Side => ({
  label,
  measure: (bench, size) => measureTicks(bench, { script, name, size }),
});
const COLYSEUS = new URL('tick-colyseus.js', PEERS);
const BARE_FRAMES = new URL('tick-frames.js', PEERS);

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
  },
  {
    id: 'wire',
    unit: 'durable payments a second over WebSocket, from 64 clients with 16 in flight each',
    isMoreBetter: true,
    size: 100_000,
    counts: 'accounts',
    ours: (bench, size) => measureWire(bench, { script: OURS, name: 'wire', size, seed: CITIZENS }),
    peers: [
      {
        label: 'ws and SQLite',
        measure: (bench, size) =>
          measureWire(bench, { script: new URL('wire.js', PEERS), name: 'wire', size }),
      },
    ],
  },
  {
    id: 'tick',
    unit: 'milliseconds of server CPU a tick',
    size: 1000,
    counts: 'moving players in a 256 m square',
    ours: ticking('ours', OURS, 'tick').measure,
    peers: [ticking('Colyseus with StateView', COLYSEUS, 'tick')],
    baselines: [ticking('bare frames on ws', BARE_FRAMES, 'tick')],
  },
  {
    id: 'crowd',
    unit: 'milliseconds of server CPU a tick',
    size: 400,
    counts: 'moving players in a 16 m square',
    isSingleRound: true,
    ours: ticking('ours', OURS, 'crowd').measure,
    peers: [ticking('Colyseus with StateView', COLYSEUS, 'crowd')],
    baselines: [ticking('bare frames on ws', BARE_FRAMES, 'crowd')],
  },
  {
    id: 'engine',
    unit: 'cores of server CPU, at 5 exchanges a second',
    size: 2048,
    counts: 'moving characters of one engine, over 11 km',
    isSingleRound: true,
    ours: (bench, size) => measureEngine(bench, { script: OURS, name: 'engine', size }),
    peers: [],
  },
  {
    id: 'journey',
    unit: 'milliseconds from setting off to playing in the other world',
    size: 20,
    counts: 'worlds on one PostgreSQL',
    needsPostgres: true,
    ours: ours('journey'),
    peers: [],
  },
  {
    id: 'restart',
    unit: 'milliseconds to serve again',
    size: 100_000,
    counts: 'characters, with 10 stacks each',
    ours: ours('restart', STOCKED),
    peers: [peer('SQLite, read and parsed', 'restart.js', 'read', PLAIN_ROWS)],
    baselines: [{ label: 'Applejack, longer journal, killed', measure: ours('recover', CRASHED) }],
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
