import { setTimeout as sleep } from 'node:timers/promises';
import { isatty } from 'node:tty';
import type { Culprit } from '@applejack/plugin-host';
import { printable } from '../terminal.ts';
import { ChildRun, type Ending } from './child-run.ts';
import { Companion, type NamedProgram } from './companion.ts';
import { Relay, standardStream } from './relay.ts';

const STOP_SIGNALS: readonly NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'];
const SERVERS: readonly (string | undefined)[] = ['start', 'luanti'];
const STOP_WAIT_MS = 30_000;
/** How long the last of the output waits for a reader. */
const FLUSH_WAIT_MS = 3_000;

/** As a standby, since the lock may be slow to free, or another standby may have taken it. */
function restarting(parameters: readonly string[], port: number | undefined): string[] {
  const end = parameters.includes('--') ? parameters.indexOf('--') : parameters.length;
  return parameters.toSpliced(end, 0, '--standby', ...(port ? ['--port', String(port)] : []));
}

/** Runs a command in a child process, and again without any plugin that brings that down. */
class Supervisor {
  readonly #parameters: readonly string[];
  readonly #isServer: boolean;
  readonly #relays = { stdout: new Relay(standardStream(1)), stderr: new Relay(standardStream(2)) };
  /** The culprits since the server last served. Running again for one of them would never end. */
  readonly #blamed = new Set<string>();
  #run: ChildRun | undefined;
  #companion: Companion | undefined;
  #stopSignal: NodeJS.Signals | undefined;

  constructor(parameters: readonly string[]) {
    this.#parameters = parameters;
    this.#isServer = SERVERS.includes(parameters[0]);
  }

  stop(signal: NodeJS.Signals): void {
    // Windows cannot send a signal, but its console gives each one to the child too.
    if (process.platform !== 'win32') this.#run?.kill(signal);
    if (this.#stopSignal) return;
    this.#stopSignal = signal;
    setTimeout(() => {
      this.#complain(`Applejack has not stopped ${STOP_WAIT_MS / 1000} seconds after ${signal}.`);
      this.#run?.kill('SIGKILL');
    }, STOP_WAIT_MS);
  }

  async run(): Promise<Ending> {
    const ending = await this.#runToEnd();
    await this.#companion?.stop();
    const flushed = Object.values(this.#relays).map((relay) => relay.flush());
    const isOut = await Promise.race([Promise.all(flushed), sleep(FLUSH_WAIT_MS, false)]);
    // An exit waits for a write to a terminal that is paused. Ending by a signal does not.
    return !isOut && isatty(1) ? (this.#stopSignal ?? ending) : ending;
  }

  async #runToEnd(): Promise<Ending> {
    let parameters = this.#parameters;
    let culprits: readonly Culprit[] = [];
    let port: number | undefined;
    for (;;) {
      const run = new ChildRun(parameters, culprits, this.#isServer ? this.#relays : undefined);
      this.#run = run;
      run.onCompanion = (program): void => this.#keepBeside(program);
      const ending = await run.ended();
      if (run.status !== undefined) return run.status;
      const culprit = run.culpritOf(ending);
      if (run.port !== undefined) this.#blamed.clear();
      if (culprit) {
        if (!this.#blame(culprit)) return 1;
      } else if (run.hungSeconds && !this.#stopSignal) {
        this.#complain(
          `Applejack hung for ${run.hungSeconds} seconds, and no plugin is known to be the cause. Starting again.`,
        );
      } else if (this.#companion && run.port !== undefined && !this.#stopSignal) {
        // To end here, and be started again from outside, would throw out the companion's players.
        this.#complain(`${this.#describe(ending)} Starting again.`);
      } else return this.#unexplained(ending);

      culprits = run.quarantined.concat(culprit ?? []);
      port = run.port ?? port;
      if (this.#isServer) parameters = restarting(this.#parameters, port);
    }
  }

  /** Names a culprit, and says whether to run again. */
  #blame({ source, version, id, isTopLevel, reason }: Culprit): boolean {
    const key = JSON.stringify([source, version, id, isTopLevel]);
    const isRepeat = this.#blamed.has(key);
    this.#blamed.add(key);
    const next = isRepeat
      ? ' It did so despite its quarantine. Remove it.'
      : ' Starting again without it.';
    this.#complain(
      `Plugin ${id} (${source}) stopped Applejack. ${reason}${this.#stopSignal ? '' : next}`,
    );
    return !isRepeat && !this.#stopSignal;
  }

  #unexplained(ending: Ending): Ending {
    if (STOP_SIGNALS.some((signal) => signal === ending)) return ending;
    this.#complain(this.#describe(ending));
    return typeof ending === 'number' && ending !== 0 ? ending : 1;
  }

  #describe(ending: Ending): string {
    const how = typeof ending === 'number' ? `with status ${ending}` : `by ${ending}`;
    const saved = this.#isServer ? ' All that it acknowledged is saved.' : '';
    return `Applejack ended ${how}, and no plugin is known to be the cause.${saved}`;
  }

  #keepBeside(program: NamedProgram): void {
    this.#companion ??= new Companion(program, (line) =>
      this.#relays.stderr.write(Buffer.from(printable(line))),
    );
  }

  #complain(text: string): void {
    this.#relays.stderr.writeLine(printable(text));
  }
}

/** Resolves to the way in which this process should end. */
export async function supervise(parameters: readonly string[]): Promise<Ending> {
  const supervisor = new Supervisor(parameters);
  for (const signal of STOP_SIGNALS) process.on(signal, () => supervisor.stop(signal));
  const ending = await supervisor.run();
  for (const signal of STOP_SIGNALS) process.removeAllListeners(signal);
  return ending;
}
