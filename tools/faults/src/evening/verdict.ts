import type { Evening, Waits } from './evening.ts';

const MAX_PAUSE_MS = 15_000;
const MAX_SLOWDOWN = 3;
const MAX_GROWTH_MEGABYTES = 10;

const shown = ({ p50Ms, p99Ms }: Waits): string =>
  `p50 ${p50Ms.toFixed(1)} ms, p99 ${p99Ms.toFixed(1)} ms`;

/** The least that was live in the last third, less that in the first. The least leaves out what waits for a checkpoint. */
function growthOf(megabytes: readonly number[]): number {
  const third = Math.ceil(megabytes.length / 3);
  return Math.min(...megabytes.slice(-third)) - Math.min(...megabytes.slice(0, third));
}

export function describe(evening: Evening): string[] {
  const { megabytes, pausesMs, waits } = evening;
  return [
    `${evening.payments} acknowledged payments: none lost or done twice. ${evening.forbidden} forbidden tries: none passed.`,
    `${evening.reloads} saves, ${evening.quarantines} quarantines, and ${pausesMs.length} restarts, the longest ${(Math.max(...pausesMs) / 1000).toFixed(1)} s.`,
    `Answers took ${shown(waits.alone)} alone, and ${shown(waits.withPest)} beside the abusive client, which sent ${evening.pestRequests} requests.`,
    `Live memory stayed between ${Math.min(...megabytes).toFixed(1)} and ${Math.max(...megabytes).toFixed(1)} MB, and grew by ${growthOf(megabytes).toFixed(1)} MB. The log took ${Math.round(evening.logBytes / 1000)} kB.`,
  ];
}

/** What falls short in the figures, which depend on the machine. */
export function shortfalls({ megabytes, pausesMs, waits }: Evening): string[] {
  const checks: [boolean, string][] = [
    [Math.max(...pausesMs) > MAX_PAUSE_MS, `Play paused for over ${MAX_PAUSE_MS / 1000} s.`],
    [
      !(waits.withPest.p50Ms <= MAX_SLOWDOWN * waits.alone.p50Ms),
      `The abusive client slowed answers by over ${MAX_SLOWDOWN} times.`,
    ],
    [growthOf(megabytes) > MAX_GROWTH_MEGABYTES, `Memory grew by over ${MAX_GROWTH_MEGABYTES} MB.`],
  ];
  return checks.flatMap(([hasFailed, why]) => (hasFailed ? why : []));
}
