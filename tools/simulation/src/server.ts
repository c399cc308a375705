import { createHash } from 'node:crypto';
import { CredentialStore, Secrets, memoryCredentials } from '@applejack/accounts';
import type { ServiceToken } from '@applejack/core';
import {
  Audit,
  Settings,
  bootKernel,
  supplyPort,
  toError,
  type Host,
  type Kernel,
  type SuppliedPort,
} from '@applejack/core/host';
import { MODULES } from '@applejack/server';
import { JourneyRegister, memoryJourneys } from '@applejack/travel';
import type { Chance } from './chance.ts';
import { SimulatedClock } from './clock.ts';
import { Disk, PlannedFailure } from './disk.ts';
import type { Town } from './town.ts';
import { Witness } from './witness.ts';

const digest = (text: string): string => createHash('sha256').update(text).digest('base64url');

/** One process, from its boot to its end. */
interface Life {
  readonly kernel: Kernel;
  /** Each is called when it ends. */
  readonly mourners: Set<() => void>;
}

/** The real kernel and modules, on a simulated machine that outlasts them. */
export class Server {
  readonly problems: string[] = [];
  readonly clock = new SimulatedClock();
  readonly audit = new Audit();
  readonly witness = new Witness((problem) => this.problems.push(problem));
  readonly disk: Disk;
  readonly town: Town;
  /** Whether a write has failed, after which a real server would exit. */
  hasFailed = false;
  /** While it is set, no bot starts an action. */
  isInLull = false;
  /** From the start of an orderly shutdown until the next boot is over. It has no services then. */
  isDown = false;
  readonly #chance: Chance;
  readonly #ports: SuppliedPort[];
  #life: Life | undefined;
  #bootCount = 0;

  constructor(town: Town, chance: Chance) {
    this.town = town;
    this.#chance = chance;
    this.disk = new Disk(this.clock, chance, (entry) => {
      this.problems.push(...this.audit.replay(entry, this.kernel.services));
      this.witness.noteStored(entry);
    });
    // The other world is always down, so every journey waits until it is called off.
    const journeys = memoryJourneys();
    void journeys
      .of('north')
      .announce({ title: null, address: 'http://localhost/', playerCount: 0, players: [] });
    this.#ports = [
      supplyPort(JourneyRegister, journeys.of('main')),
      supplyPort(CredentialStore, memoryCredentials()),
      supplyPort(Secrets, {
        hashPassword: (password) => Promise.resolve(digest(password)),
        verifyPassword: (password, hash) => Promise.resolve(digest(password) === hash),
        makeToken: () => digest(String(chance.int(0, Number.MAX_SAFE_INTEGER))),
        hashToken: digest,
      }),
    ];
  }

  get kernel(): Kernel {
    return this.#running().kernel;
  }

  service<T>(token: ServiceToken<T>): T {
    return this.kernel.services.getRequiredService(token);
  }

  /** Gives `undefined` if the process ends before it has answered. */
  ask<T>(request: (kernel: Kernel) => Promise<T>): Promise<T | undefined> {
    const { kernel, mourners } = this.#running();
    return new Promise((resolve, reject) => {
      const mourn = (): void => resolve(undefined);
      mourners.add(mourn);
      void request(kernel)
        .then(resolve, reject)
        .finally(() => mourners.delete(mourn));
    });
  }

  /** Kills the process, if there is one, and starts another on the same disk. */
  async boot(): Promise<void> {
    const ended = this.#life;
    this.disk.interrupt();
    this.hasFailed = false;
    const kernel = await bootKernel({
      ...this.town.files,
      host: this.#host(++this.#bootCount),
      modules: [...MODULES, this.witness.module()],
      settings: new Settings(this.town.settings),
      plugins: { sources: this.town.sources },
      ports: this.#ports,
    });
    this.#life = { kernel, mourners: new Set() };
    this.isDown = false;
    kernel.open();
    for (const mourn of ended?.mourners ?? []) mourn();
  }

  #running(): Life {
    if (!this.#life) throw new Error('The server has not booted.');
    return this.#life;
  }

  #host(bootCount: number): Host {
    const { clock } = this;
    const whileAlive = (run: () => void) => (): void => {
      if (bootCount === this.#bootCount) run();
    };
    return {
      digest,
      storage: this.disk,
      context: this.town.context,
      entropy: () => this.#chance.int(0, 2 ** 31 - 1),
      clock: {
        monotonicMs: () => clock.monotonicMs(),
        realMs: () => clock.realMs(),
        setTimer: (delayMs, run) => clock.setTimer(delayMs, whileAlive(run)),
        defer: (run) => clock.defer(whileAlive(run)),
      },
      log: ({ level, module, message, fields }): void => {
        if (level !== 'error') return;
        const stack = fields?.error === undefined ? '' : `\n${toError(fields.error).stack ?? ''}`;
        this.problems.push(`${module} logged an error: ${message}${stack}`);
      },
      onStorageFailure: (error): void => {
        this.hasFailed = true;
        if (!(error instanceof PlannedFailure)) this.problems.push(error.message);
      },
    };
  }
}
