import { realpath } from 'node:fs/promises';
import { sep } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Problem } from '@applejack/core';
import type { PluginSource, WorkContext } from '@applejack/core/host';
import { findPlugins, type Place } from './discovery.ts';
import type { Surroundings } from './load/bundle.ts';
import type { ImportOptions } from './load/import-plugins.ts';
import { hasBeenSaved, readPlugin, type Reading } from './load/read-plugin.ts';
import type { SharedModules } from './load/shared-modules.ts';
import { StackTraces } from './load/stack-traces.ts';
import { Quarantine } from './recovery/quarantine.ts';
import { Recovery } from './recovery/recovery.ts';

/** Where a town's plugins are, and what they may import. */
export interface PluginFolderOptions {
  /** The folder that holds `plugins/`. */
  readonly town: string;
  readonly shared: SharedModules;
  readonly context: WorkContext;
  /** @internal */
  readonly quarantine?: Quarantine;
}

/** What has happened in the folder since the last scan. */
export interface FolderChanges {
  readonly changed: PluginSource[];
  readonly removed: string[];
  readonly warnings: Problem[];
}

interface Loaded extends Omit<Reading, 'build'> {
  readonly source: PluginSource;
}

/** Some editors save, and some owners deploy, by deleting a file and then writing it. A guard must not lapse between. */
const REMOVAL_GRACE_MS = 2_000;
const LOOK_EVERY_MS = 150;

/** A town's `plugins/`. Each scan compares it with what is on disk, so no order of events can mislead it. */
export class PluginFolder {
  /** @internal */
  readonly traces = new StackTraces();
  /** @internal */
  readonly recovery: Recovery;
  readonly #options: PluginFolderOptions;
  #loaded = new Map<string, Loaded>();
  /** The names that the kernel has been told of. Files that only serve other plugins are not among them. */
  #reported = new Set<string>();
  readonly #marked = new Set<string>();

  constructor(options: PluginFolderOptions) {
    this.#options = options;
    this.recovery = new Recovery(options.quarantine ?? new Quarantine());
  }

  /** Every script that a plugin was made from, wherever it lies. */
  get scripts(): string[] {
    return [...this.#loaded.values()].flatMap(({ scripts }) => [...scripts.keys()]);
  }

  /** Puts the authors' own files and lines in place of the bundles' in a stack trace. */
  retrace(stack: string): string {
    return this.traces.rewrite(stack);
  }

  /** Makes the next scan load a source again, as if it had been saved. */
  markSaved(name: string): void {
    this.#marked.add(name);
  }

  /** Loads what is new or was saved. Run one scan at a time. `deadlineMs` bounds each top-level `await`. */
  async scan(deadlineMs: number, bundled: readonly Place[] = []): Promise<FolderChanges> {
    const town = await realpath(this.#options.town);
    const places = [
      ...(await this.#findSettled(town)),
      ...new Map(bundled.map((each) => [each.name, each])).values(),
    ];
    const before = this.#loaded;
    const options = { ...this.#options, town, places, deadlineMs, traces: this.traces };

    // All is compiled before anything runs. If a plugin ends the process, a busy compiler dumps its stacks.
    const steps = await Promise.all(
      places.map((place) => this.#prepare(place, before.get(place.name), options)),
    );
    const versions = await Promise.all(
      steps.map(async ({ place, load }) => ({ place, loaded: await load() })),
    );
    this.#loaded = new Map(versions.map(({ place, loaded }) => [place.name, loaded]));

    const reported = versions.filter(({ place, loaded }) => !this.#onlyServesOthers(place, loaded));
    const news = reported.filter(
      ({ place: { name }, loaded }) => loaded !== before.get(name) || !this.#reported.has(name),
    );
    const names = new Set(reported.map(({ place }) => place.name));
    const removed = [...this.#reported].filter((name) => !names.has(name));
    this.#reported = names;
    this.recovery.retain([...names]);
    for (const {
      loaded: { source },
    } of versions)
      if (!source.plugins.length) source.dispose?.();
    return {
      changed: news.map(({ loaded }) => orExplained(loaded.source)),
      removed,
      warnings: news.flatMap(({ loaded }) => loaded.warnings),
    };
  }

  /** Compiles a place if it may have changed. `load` then runs its top level. */
  async #prepare(
    place: Place,
    known: Loaded | undefined,
    options: Surroundings & ImportOptions,
  ): Promise<{ place: Place; load: () => Loaded | Promise<Loaded> }> {
    // An upgrade changes a bundled plugin's files, but the new ones are for the new server.
    const isUnsaved =
      !this.#marked.delete(place.name) &&
      known !== undefined &&
      (place.isBundled === true || !(await hasBeenSaved(place, known)));
    if (isUnsaved && known.didCompile) return { place, load: () => known };
    const { build, ...reading } = await readPlugin(place, options);
    if (isUnsaved && build === known.source.failure) return { place, load: () => known };

    if (known && typeof build !== 'string') this.recovery.release(place, build);
    const load = async (): Promise<Loaded> => ({
      ...reading,
      source: {
        ...(await this.recovery.latest(place, build, options)),
        isBundled: place.isBundled,
      },
    });
    return { place, load };
  }

  async #findSettled(town: string): Promise<Place[]> {
    for (let waitedMs = 0; ; waitedMs += LOOK_EVERY_MS) {
      const places = await findPlugins(town);
      const names = new Set(places.map(({ name }) => name));
      const isWhole = [...this.#loaded].every(
        ([name, { source }]) => names.has(name) || source.isBundled,
      );
      if (isWhole || waitedMs >= REMOVAL_GRACE_MS) return places;
      await sleep(LOOK_EVERY_MS);
    }
  }

  #onlyServesOthers({ path, isFolder }: Place, own: Loaded): boolean {
    const { plugins, quarantined, failure } = own.source;
    if (plugins.length || quarantined || (failure !== undefined && own.scripts.size)) return false;
    const isInside = (script: string): boolean =>
      isFolder ? script.startsWith(path + sep) : script === path;
    return [...this.#loaded.values()].some(
      (other) => other !== own && [...other.scripts.keys()].some(isInside),
    );
  }
}

function orExplained(source: PluginSource): PluginSource {
  if (source.plugins.length || source.quarantined || source.failure !== undefined) return source;
  const failure = `${source.name} exports no class that extends Plugin. If it is not meant to, start its name with "_".`;
  return { ...source, failure };
}
