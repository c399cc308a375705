import { TICK_MS } from '@applejack/world/contract';
import type { Reading, Spread } from './messages.ts';
import type { Tally } from './tally.ts';

const MAX_VIEW_DELAY_MS = 1000;
const MAX_COMMAND_P99_MS = 250;
/** Before this, the heap is still warming up. */
const MIN_MINUTES_FOR_MEMORY = 5;
const MAX_HEAP_GROWTH = 1.25;

export interface Findings {
  readonly bots: number;
  readonly minutes: number;
  /** At even steps through the test. */
  readonly readings: readonly Reading[];
  readonly last: Reading;
  readonly tally: Tally;
  readonly botCores: number;
}

const spread = ({ p50Ms, p99Ms, maxMs }: Spread): string =>
  `p50 ${p50Ms.toFixed(1)} ms, p99 ${p99Ms.toFixed(1)} ms, worst ${maxMs.toFixed(1)} ms`;

const counted = (counts: ReadonlyMap<string, number>): string =>
  [...counts]
    .sort(([, a], [, b]) => b - a)
    .map(([name, count]) => `${name} ${count}`)
    .join(', ') || 'none';

export function progressLine(elapsedMs: number, reading: Reading): string {
  const seconds = `${Math.round(elapsedMs / 1000)} s`.padStart(7);
  return `${seconds}  memory ${reading.residentMegabytes.toFixed(0)} MB, heap ${reading.heapMegabytes.toFixed(0)} MB`;
}

/** The rest of a heap is garbage that waits for a collection. */
const leastHeapOf = (readings: readonly Reading[]): number =>
  Math.min(...readings.map(({ heapMegabytes }) => heapMegabytes));

/** Compares the least heap in the last third of the test with that in the middle third. */
function isHeapGrowing(readings: readonly Reading[]): boolean {
  const third = Math.floor(readings.length / 3);
  return (
    leastHeapOf(readings.slice(-third)) >
    MAX_HEAP_GROWTH * leastHeapOf(readings.slice(-2 * third, -third))
  );
}

function shortfalls({ minutes, readings, last, tally }: Findings): string[] {
  const checks: [boolean, string][] = [
    [last.tick.p99Ms > TICK_MS, `the tick's p99 is over ${TICK_MS} ms`],
    [last.busy.p99Ms > TICK_MS, `the busy time's p99 is over ${TICK_MS} ms`],
    [
      tally.latencies.spread().p99Ms > MAX_COMMAND_P99_MS,
      `the commands' p99 is over ${MAX_COMMAND_P99_MS} ms`,
    ],
    [last.viewDelay.p99Ms > MAX_VIEW_DELAY_MS, `views wait for over ${MAX_VIEW_DELAY_MS} ms`],
    [!tally.done.size, 'no command succeeded'],
    [tally.waiting > 0, `${tally.waiting} commands were never answered`],
    [tally.dropped > 0, `${tally.dropped} bots lost their connection`],
    [last.errors > 0, `the server logged ${last.errors} errors`],
    [minutes >= MIN_MINUTES_FOR_MEMORY && isHeapGrowing(readings), 'the heap keeps growing'],
  ];
  return checks.flatMap(([hasFailed, why]) => (hasFailed ? why : []));
}

export function report(findings: Findings): string {
  const { bots, botCores, minutes, readings, last, tally } = findings;
  const mostResident = Math.max(...readings.map(({ residentMegabytes }) => residentMegabytes));
  const liveHeap = leastHeapOf(readings.slice(Math.floor(readings.length / 2)));
  const problems = shortfalls(findings);
  const kilobytesASecond = tally.bytesReceived / 1000 / (minutes * 60) / bots;
  const advice =
    minutes < MIN_MINUTES_FOR_MEMORY
      ? ` Run for ${MIN_MINUTES_FOR_MEMORY} minutes or more to judge its memory, and so that its slow first seconds count for less.`
      : '';
  return [
    `A tick, from due to sent: ${spread(last.tick)}`,
    `Busy in each ${TICK_MS} ms: ${spread(last.busy)}`,
    `Longest wait of a view: ${spread(last.viewDelay)}`,
    `Command latency: ${spread(tally.latencies.spread())}, of ${tally.latencies.count}`,
    `Memory: least heap in the second half ${liveHeap.toFixed(0)} MB, most resident ${mostResident.toFixed(0)} MB`,
    `Cores in use: ${last.cores.toFixed(2)} by the server, ${botCores.toFixed(2)} by the bots`,
    `Done: ${counted(tally.done)}`,
    `Refused: ${counted(tally.refusals)}`,
    `Paydays: ${last.paydays}`,
    `Sent to each bot: ${kilobytesASecond.toFixed(1)} kB a second`,
    problems.length
      ? `Verdict: this machine did not keep up with ${bots} players: ${problems.join('; ')}.${advice}`
      : `Verdict: this machine kept up with ${bots} players.${advice}`,
  ].join('\n');
}
