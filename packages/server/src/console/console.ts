import { Queries } from '@applejack/core';
import type { Kernel } from '@applejack/core/host';
import type { Readings } from '@applejack/gateway';
import { LogQuery, SeriesQuery } from '@applejack/protocol';
import type { AutomaticBackups } from '../data/automatic-backups.ts';
import type { Logger } from '../log.ts';
import { RepeatFolder } from '../log-repeats.ts';
import type { Town } from '../town/town.ts';
import { serveBackups } from './backups.ts';
import { serveCharacters } from './characters.ts';
import { LogTail } from './log-tail.ts';
import { serveModules } from './modules.ts';
import { serveReload } from './reload-command.ts';
import { moneySupply, startSampling, type Timed } from './sampling.ts';
import { Series } from './series.ts';
import { serveTraces } from './traces.ts';

/** The server's side of the owner's console. It is made before the boot, to hear all of it. */
export class OwnerConsole {
  /** Logs as the given logger does, and keeps the line. */
  readonly log: Logger;
  readonly #town: Town;
  readonly #tail: LogTail;
  readonly #folder: RepeatFolder;
  readonly #series = new Series();
  readonly #listeners: Timed[] = [(durationMs): void => this.#series.time('tick', durationMs)];

  constructor(town: Town, log: Logger) {
    this.#town = town;
    this.#tail = new LogTail(town.server.logLevel, (trace) => town.plugins.retrace(trace));
    this.#folder = new RepeatFolder(town.server.logLevel, (record) => {
      log(record);
      this.#tail.add(record);
    });
    this.log = (record): void => this.#folder.log(record);
  }

  readonly #timed: Timed = (durationMs) => {
    for (const listener of this.#listeners) listener(durationMs);
  };

  /** For `/metrics`. */
  readings({ services }: Kernel): Readings {
    return {
      onTick: (listener) => void this.#listeners.push(listener),
      moneySupply: () => moneySupply(services),
    };
  }

  /** Registers the `server.` queries and commands, and samples until the result is called. */
  serve(kernel: Kernel, readFolder: () => void, backups: AutomaticBackups): () => void {
    const queries = kernel.services.getRequiredService(Queries);
    queries.handle(LogQuery, ({ input }) => Promise.resolve(this.#tail.after(input.after)));
    queries.handle(SeriesQuery, ({ input }) =>
      Promise.resolve({ samples: this.#series.samples(input.span) }),
    );
    kernel.onTiming(({ kind, durationMs }) => {
      if (kind === 'commit') this.#series.time(kind, durationMs);
    });
    serveBackups(kernel.services, backups);
    serveCharacters(kernel.services);
    serveModules(kernel);
    serveReload(kernel, this.#town, readFolder);
    serveTraces(kernel);
    const stopSampling = startSampling(kernel.services, this.#series, this.#timed);
    return () => {
      stopSampling();
      this.#folder.flush();
    };
  }
}
