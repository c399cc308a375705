import type { PluginSource } from '@applejack/core/host';
import type { Place } from '../discovery.ts';
import { readAssets } from '../files/assets.ts';
import { versionOf, type Build } from '../load/build.ts';
import { assetsOf } from '../load/client-code.ts';
import { importPlugins, type ImportOptions } from '../load/import-plugins.ts';
import type { Quarantine } from './quarantine.ts';
import type { RecoveryFiles } from './recovery-files.ts';

const UNTIL = 'It is quarantined until it is saved again or reloaded in the console.';

/** Turns builds into sources that respect the quarantine and can fall back on a last good version. */
export class Recovery {
  readonly #quarantine: Quarantine;
  #files: RecoveryFiles | undefined;

  constructor(quarantine: Quarantine) {
    this.#quarantine = quarantine;
  }

  /** Without files, nothing outlasts the process. */
  use(files: RecoveryFiles): void {
    this.#files = files;
    this.#quarantine.onChange((culprits) => files.saveQuarantine(culprits));
    this.#quarantine.restore(files.readQuarantine());
  }

  startWriting(): void {
    this.#files?.startWriting();
  }

  /** Forgets every source but these. */
  retain(names: readonly string[]): void {
    this.#quarantine.lift(({ source }) => !names.includes(source));
    this.#files?.retainLastGood(names);
  }

  /** Gives a build that its owner has saved another try. */
  release(place: Place, build: Build): void {
    const saved = versionOf(build);
    this.#quarantine.lift(({ source, version }) => source === place.name && version === saved);
  }

  /** The source for what a place's files hold now. `build` is why there is none, if so. */
  async latest(place: Place, build: Build | string, options: ImportOptions): Promise<PluginSource> {
    const source: PluginSource =
      typeof build === 'string'
        ? { name: place.name, fallbackId: place.stem, plugins: [], failure: build }
        : await this.#import(place, build, options, true);
    const { version } = source;
    const loadLastGood = async (): Promise<PluginSource | undefined> => {
      const kept = this.#files?.readLastGood(place.name);
      if (!kept || versionOf(kept) === version) return undefined;
      const { assets } = await readAssets(place.path, place.name);
      return this.#import(place, { ...kept, assets }, options);
    };
    return this.#files ? { ...source, loadLastGood } : source;
  }

  async #import(
    place: Place,
    build: Build,
    options: ImportOptions,
    isLatest = false,
  ): Promise<PluginSource> {
    const { name, stem } = place;
    const version = versionOf(build);
    const culprit = this.#quarantine.find(name, version);
    const quarantined = culprit && {
      id: culprit.isTopLevel ? stem : culprit.id,
      reason: `${culprit.reason} ${UNTIL}`,
    };
    const imported = culprit?.isTopLevel
      ? { name, fallbackId: stem, plugins: [] }
      : await importPlugins(place, { ...build, version }, options);
    const onLoaded = (): void => {
      this.#files?.saveLastGood(name, { ...build, assets: undefined });
      this.#quarantine.lift(
        (each) => each.source === name && (isLatest || each.version === version),
      );
    };
    const { content, catalogues } = build;
    const assets = [...(build.assets ?? []), ...assetsOf(place, build.client)];
    return { ...imported, content, catalogues, assets, version, quarantined, onLoaded };
  }
}
