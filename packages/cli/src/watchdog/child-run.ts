import { spawn, type ChildProcess, type StdioOptions } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import type { Culprit, Report as WatchReport } from '@applejack/plugin-host';
import type { NamedProgram } from './companion.ts';
import type { Relay } from './relay.ts';

/** Holds the parent's pid and the culprits so far, as JSON. */
export const WATCH_VARIABLE = 'APPLEJACK_WATCH';

/**
 * What a view makes lives until the view next runs. In V8's default young generation that is long enough
 * to reach the old one, where it costs far more to free. tools/bench runs with the same.
 */
const YOUNG_GENERATION = '--max-semi-space-size=64';

export const REPORTS_FD = 3;

const CRASHES: readonly (string | number)[] = [
  'SIGABRT',
  'SIGBUS',
  'SIGILL',
  'SIGSEGV',
  'SIGTRAP',
  134,
];
/** A process that a plugin started may keep the child's pipes open for ever. */
const PIPE_WAIT_MS = 1_000;

/** An exit status, or the signal that ended a process. */
export type Ending = number | NodeJS.Signals;

export interface CompanionReport {
  readonly type: 'companion';
  readonly program: NamedProgram;
}
type Report = WatchReport | CompanionReport;

export interface Relays {
  readonly stdout: Relay;
  readonly stderr: Relay;
}

function isReport(value: unknown): value is Report {
  return typeof value === 'object' && value !== null && 'type' in value;
}

function parseReport(line: string): Report | undefined {
  try {
    const value: unknown = JSON.parse(line);
    return isReport(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** One run of a command in a child process, and what it has reported. */
export class ChildRun {
  /** Set once it serves. */
  port: number | undefined;
  /** Set once the command has finished. */
  status: number | undefined;
  /** Set if it was ended for a hang while serving. */
  hungSeconds: number | undefined;
  quarantined: readonly Culprit[];
  onCompanion: ((program: NamedProgram) => void) | undefined;
  readonly #child: ChildProcess;
  readonly #pipes: Readable[];
  #verdict: Culprit | undefined;
  #suspicion: Extract<Report, { type: 'suspect' }> | undefined;

  constructor(parameters: readonly string[], culprits: readonly Culprit[], relays?: Relays) {
    this.quarantined = culprits;
    // The child holds standard output open as well, so that its reader sees an end only when both are gone.
    const stdio: StdioOptions = relays ? [0, 'pipe', 'pipe', 'pipe', 1] : [0, 1, 2, 'pipe'];
    const script = fileURLToPath(import.meta.resolve('#child'));
    const watch = JSON.stringify({ parentPid: process.pid, culprits });
    const options = [YOUNG_GENERATION, ...process.execArgv];
    this.#child = spawn(process.execPath, [...options, script, ...parameters], {
      stdio,
      env: { ...process.env, [WATCH_VARIABLE]: watch },
    });

    const [, stdout, stderr, reports] = this.#child.stdio;
    stdout?.on('data', (chunk: Buffer) => relays?.stdout.write(chunk));
    stderr?.on('data', (chunk: Buffer) => relays?.stderr.write(chunk));
    if (reports instanceof Readable)
      createInterface({ input: reports })
        .on('line', (line) => this.#take(parseReport(line)))
        .on('error', () => undefined);
    this.#pipes = [stdout, stderr, reports].filter((pipe) => pipe instanceof Readable);
  }

  kill(signal: NodeJS.Signals): void {
    this.#child.kill(signal);
  }

  /** Resolves once it has ended and all that it wrote has been read. */
  async ended(): Promise<Ending> {
    await once(this.#child, 'exit');
    const closed = this.#pipes.map((pipe) => finished(pipe, { writable: false }));
    await Promise.race([Promise.allSettled(closed), sleep(PIPE_WAIT_MS)]);
    return this.#child.signalCode ?? this.#child.exitCode ?? 1;
  }

  /** The plugin to blame for an ending, if one is. */
  culpritOf(ending: Ending): Culprit | undefined {
    // The system also kills for want of memory, but so may anyone.
    const isCrash =
      CRASHES.includes(ending) || (ending === 'SIGKILL' && this.#suspicion?.isGrowing);
    return this.#verdict ?? (isCrash ? this.#suspicion?.culprit : undefined);
  }

  #take(report: Report | undefined): void {
    if (report?.type === 'suspect') this.#suspicion = report;
    else if (report?.type === 'verdict') this.#verdict ??= report.culprit;
    else if (report?.type === 'quarantine') this.quarantined = report.culprits;
    else if (report?.type === 'serving') this.port = report.port;
    else if (report?.type === 'companion') this.onCompanion?.(report.program);
    else if (report?.type === 'done') this.status = report.status;
    else if (report?.type === 'hang' && this.port !== undefined) {
      this.hungSeconds = report.seconds;
      this.kill('SIGKILL');
    }
  }
}
