import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import type { Program } from '@applejack/luanti';

const FIRST_WAIT_MS = 1_000;
const LONGEST_WAIT_MS = 30_000;
const HAS_GROUPS = process.platform !== 'win32';

export interface NamedProgram extends Program {
  readonly name: string;
}

function killGroup(pid: number | undefined): void {
  try {
    if (HAS_GROUPS && pid) process.kill(-pid, 'SIGKILL');
  } catch {
    // Nothing was left in it.
  }
}

/** Keeps a program running beside the server. It never outlives this process. */
export class Companion {
  readonly #stopping = new AbortController();
  readonly #running: Promise<void>;

  constructor(program: NamedProgram, tell: (line: string) => void) {
    this.#running = this.#keepRunning(program, tell);
  }

  /** Resolves once the program has ended. */
  stop(): Promise<void> {
    this.#stopping.abort();
    return this.#running;
  }

  async #keepRunning(program: NamedProgram, tell: (line: string) => void): Promise<void> {
    const { signal } = this.#stopping;
    const isStopping = (): boolean => signal.aborted;
    for (let waitMs = FIRST_WAIT_MS; !isStopping(); waitMs *= 2) {
      const startedAtMs = performance.now();
      await this.#runOnce(program, tell).catch((error: unknown) => tell(String(error)));
      if (isStopping()) return;
      const hasLasted = performance.now() - startedAtMs > LONGEST_WAIT_MS;
      waitMs = hasLasted ? FIRST_WAIT_MS : Math.min(waitMs, LONGEST_WAIT_MS);
      tell(`${program.name} has stopped. Starting it again in ${waitMs / 1000} s.`);
      await sleep(waitMs, undefined, { signal }).catch(() => undefined);
    }
  }

  async #runOnce(program: NamedProgram, tell: (line: string) => void): Promise<void> {
    const { name, command, parameters, environment } = program;
    const script = fileURLToPath(import.meta.resolve('#tether'));
    const tether = spawn(process.execPath, [script, command, ...parameters], {
      env: environment,
      detached: HAS_GROUPS,
    });
    for (const input of [tether.stdout, tether.stderr])
      createInterface({ input }).on('line', (line) => tell(`${name}: ${line}`));
    const letGo = (): void => void tether.stdin.destroy();
    this.#stopping.signal.addEventListener('abort', letGo);
    // A tether that was killed has left its program running.
    tether.on('exit', () => killGroup(tether.pid));
    await once(tether, 'close').finally(() =>
      this.#stopping.signal.removeEventListener('abort', letGo),
    );
  }
}
