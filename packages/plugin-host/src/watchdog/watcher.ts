import { parentPort, workerData } from 'node:worker_threads';
import { Detector, SAMPLE_MS, type Finding } from './detector.ts';
import { killProcess, report, type Identity } from './reports.ts';
import { SharedStack } from './shared-stack.ts';

export interface WatcherData {
  readonly buffer: SharedArrayBuffer;
  readonly parentPid: number;
  readonly growthBytes: number;
}

/** Says what a label stands for, or that it is no longer in use. */
export type Labelling = readonly [label: number, identity?: Identity];

/** Blaming a plugin can take two deadlines, so a hang that lasts three is nobody's. */
const HANG_DEADLINES = 3;
const MEGABYTE = 2 ** 20;
const NOTABLE_GROWTH_BYTES = 64 * MEGABYTE;

function reasonFor({ kind, grownBytes }: Finding, deadlineMs: number): string {
  if (kind === 'suspect') return 'It was running when the server ran out of memory or crashed.';
  return kind === 'stall'
    ? `It held the server for ${deadlineMs / 1000} seconds, as an endless loop does.`
    : `It took ${Math.round(grownBytes / MEGABYTE)} MB of memory in a short time.`;
}

/** Runs on a thread of its own, so that it goes on whatever the game's thread does. */
function watch({ buffer, parentPid, growthBytes }: WatcherData): void {
  const stack = new SharedStack(buffer);
  const detector = new Detector();
  const identities = new Map<number, Identity>();
  let suspected: Identity | undefined;
  let wasGrowing = false;

  parentPort?.on('message', ([label, identity]: Labelling) => {
    if (identity) identities.set(label, identity);
    else identities.delete(label);
  });

  setInterval(() => {
    if (process.ppid !== parentPid) killProcess();
    const { deadlineMs } = stack;
    const sample = { ...stack.read(), rssBytes: process.memoryUsage.rss() };
    const stallSamples = deadlineMs ? Math.ceil(deadlineMs / SAMPLE_MS) : Infinity;
    const finding = detector.take(sample, { stallSamples, growthBytes });
    const identity = finding && identities.get(finding.label);
    const culprit = identity && { ...identity, reason: reasonFor(finding, deadlineMs) };
    if (culprit && finding.kind !== 'suspect') {
      report({ type: 'verdict', culprit });
      killProcess();
    }
    if (detector.stallSamples === stallSamples * HANG_DEADLINES)
      report({ type: 'hang', seconds: (deadlineMs * HANG_DEADLINES) / 1000 });

    const isGrowing = (finding?.grownBytes ?? 0) > NOTABLE_GROWTH_BYTES;
    if (identity !== suspected || isGrowing !== wasGrowing)
      report({ type: 'suspect', culprit, isGrowing });
    [suspected, wasGrowing] = [identity, isGrowing];
  }, SAMPLE_MS);
}

Reflect.apply(watch, undefined, [workerData]);
