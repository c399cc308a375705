import { writeSync } from 'node:fs';
import { Culprits, report, startWatchdog } from '@applejack/plugin-host';
import { z } from 'zod';
import { complain } from '../terminal.ts';
import { REPORTS_FD, WATCH_VARIABLE, type CompanionReport } from './child-run.ts';
import { Companion, type NamedProgram } from './companion.ts';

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

/** Has the parent run a program, which then carries on while the server restarts. */
export function keepBeside(program: NamedProgram): void {
  const wish: CompanionReport = { type: 'companion', program };
  if (isLinked) writeSync(REPORTS_FD, `${JSON.stringify(wish)}\n`);
  // Under a debugger there is no parent.
  else new Companion(program, complain);
}
