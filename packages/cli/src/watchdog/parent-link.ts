import { Culprits, report, startWatchdog } from '@applejack/plugin-host';
import { z } from 'zod';
import { WATCH_VARIABLE } from './child-run.ts';

const Watch = z.object({ parentPid: z.int(), culprits: Culprits });

let isLinked = false;

/** Starts the watchdog of a process that `supervise` made. */
export function linkToParent(): void {
  const { parentPid, culprits } = Watch.parse(JSON.parse(process.env[WATCH_VARIABLE] ?? ''));
  Reflect.deleteProperty(process.env, WATCH_VARIABLE);
  startWatchdog(parentPid, culprits);
  isLinked = true;
}

/** Lets the parent restart the server on the same port. */
export function reportServing(url: string): void {
  if (isLinked) report({ type: 'serving', port: Number(new URL(url).port || 80) });
}
