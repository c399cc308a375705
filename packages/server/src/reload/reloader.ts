import { join } from 'node:path';
import { BadInput, canonicalJson, type SourceDocument } from '@applejack/core';
import { Settings, formatProblem, type Kernel } from '@applejack/core/host';
import {
  fingerprintOfAll,
  listFolderFiles,
  readAssets,
  readFolderFiles,
} from '@applejack/plugin-host';
import { z } from 'zod';
import { bundledPlace } from '../bundled-plugins.ts';
import type { Logger } from '../log.ts';
import { ServerConfig, type ServerSettings } from '../settings.ts';
import { pictureProblems } from '../town/look-pictures.ts';
import { SETTINGS_FILE, readSettings } from '../town/settings-file.ts';
import type { Town } from '../town/town.ts';

/** What is known of some files that are read together. */
interface Reading {
  fingerprint: string;
  complaint?: string;
}

/** The fingerprints of a town's own files. Take them before reading the town. */
export async function fingerprintTown(
  folder: string,
): Promise<{ settings: string; content: string }> {
  const names = await listFolderFiles(folder);
  return {
    settings: await fingerprintOfAll([join(folder, SETTINGS_FILE)]),
    content: await fingerprintOfAll(names.map((name) => join(folder, name))),
  };
}

const Sections = z.looseObject({ server: z.looseObject({}).nullish() }).nullable();

const FOLLOWED = [
  'name',
  'description',
  'logo',
  'backdrop',
  'colours',
  'bundledPlugins',
  'disabledPlugins',
];

/** The settings that a running town does not follow. */
function needingRestart({ value }: SourceDocument): string {
  const sections = Sections.safeParse(value).data;
  const server = Object.fromEntries(
    Object.entries(sections?.server ?? {}).filter(([key]) => !FOLLOWED.includes(key)),
  );
  return canonicalJson({ ...sections, server, plugins: null });
}

/** Brings a running kernel into line with the town's folder. What is broken leaves the last good in place. */
export class Reloader {
  readonly #town: Town;
  readonly #kernel: Kernel;
  readonly #log: Logger;
  readonly #settings: Reading;
  readonly #content: Reading;
  /** As last saved. */
  #server: ServerSettings;

  constructor(
    town: Town,
    kernel: Kernel,
    log: Logger,
    fingerprints: { settings: string; content: string },
  ) {
    this.#town = town;
    this.#server = town.server;
    this.#kernel = kernel;
    this.#log = log;
    this.#settings = { fingerprint: fingerprints.settings };
    this.#content = { fingerprint: fingerprints.content };
  }

  /** The `server` section, as last saved. */
  get server(): ServerSettings {
    return this.#server;
  }

  /** Run one at a time. */
  async reload(): Promise<void> {
    const { folder, plugins, server } = this.#town;
    const now = await fingerprintTown(folder);
    const settings =
      now.settings === this.#settings.fingerprint
        ? undefined
        : await this.#attempt(this.#settings, now.settings, 'settings stay', () =>
            this.#readSettings(),
          );
    const { bundledPlugins, disabledPlugins: disabledIds } = this.#server;
    const { changed, removed, warnings } = await plugins.scan(
      server.pluginDeadlineSeconds * 1000,
      bundledPlugins.map(bundledPlace),
    );
    for (const warning of warnings) this.#warn(formatProblem(warning));
    const havePluginsChanged = changed.length > 0 || removed.length > 0 || settings !== undefined;
    if (havePluginsChanged)
      await this.#kernel.updatePlugins({ changed, removed, settings, disabledIds });

    // Content that was refused may only have been waiting for a plugin.
    if (
      now.content !== this.#content.fingerprint ||
      (havePluginsChanged && this.#content.complaint)
    ) {
      await this.#attempt(this.#content, now.content, 'content stays', () =>
        this.#replaceContent(),
      );
    }
  }

  async #readSettings(): Promise<SourceDocument> {
    const { folder, environment, settingsDocument } = this.#town;
    const document = await readSettings(folder, environment);
    if (document.value === null && settingsDocument.value !== null)
      throw new BadInput([{ file: SETTINGS_FILE, message: 'is empty' }]);
    this.#server = new Settings(document).load(ServerConfig);
    if ((this.#server.logo ?? this.#server.backdrop) !== undefined) {
      const { assets } = await readAssets(folder);
      for (const problem of pictureProblems(document, this.#server, assets))
        this.#warn(formatProblem(problem));
    }
    if (needingRestart(document) !== needingRestart(settingsDocument)) {
      this.#warn(
        `${SETTINGS_FILE} has changed outside "plugins" and the server's ${FOLLOWED.join(', ')}. That takes effect at the next start.`,
      );
    }
    return document;
  }

  async #replaceContent(): Promise<void> {
    const files = await readFolderFiles(this.#town.folder);
    await this.#kernel.updateContent(files);
    for (const warning of files.warnings) this.#warn(formatProblem(warning));
    this.#log({ level: 'info', module: 'host', message: 'Content was reloaded' });
  }

  async #attempt<T>(
    reading: Reading,
    fingerprint: string,
    stays: string,
    read: () => Promise<T>,
  ): Promise<T | undefined> {
    const known = reading.fingerprint === fingerprint ? reading.complaint : undefined;
    reading.fingerprint = fingerprint;
    reading.complaint = undefined;
    try {
      return await read();
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      reading.complaint = error.message;
      if (error.message !== known)
        this.#log({
          level: 'error',
          module: 'host',
          message: `The last good ${stays}, because of:\n${error.message}`,
        });
      return undefined;
    }
  }

  #warn(message: string): void {
    this.#log({ level: 'warn', module: 'host', message });
  }
}
