import { resolve } from 'node:path';
import { BadInput, type SourceDocument } from '@applejack/core';
import { Problems, Settings, type WorkContext } from '@applejack/core/host';
import {
  PluginFolder,
  readFolderFiles,
  watchPlugins,
  type FolderFiles,
} from '@applejack/plugin-host';
import { StorageConfig, type StorageSettings } from '../data/settings.ts';
import { SHARED_MODULES } from '../modules.ts';
import { ServerConfig, type ServerSettings } from '../settings.ts';
import { readSettings, type Environment } from './settings-file.ts';

/** A town's folder as it was read. No plugin's code has run, and its data has not been opened. */
export interface Town {
  readonly folder: string;
  readonly environment: Environment;
  readonly settingsDocument: SourceDocument;
  readonly settings: Settings;
  readonly server: ServerSettings;
  readonly storage: StorageSettings;
  readonly files: FolderFiles;
  readonly plugins: PluginFolder;
  readonly context: WorkContext;
}

/** Rejects with one `BadInput` for all the files that cannot be read. */
export async function readTown(given: string, environment: Environment): Promise<Town> {
  const folder = resolve(given);
  const problems = new Problems();
  const settingsDocument = await problems.collect(() => readSettings(folder, environment));
  const settings = await problems.collect(() => new Settings(settingsDocument));
  const server = await problems.collect(() => settings?.load(ServerConfig));
  const storage = await problems.collect(() => settings?.load(StorageConfig));
  const files = await problems.collect(() => readFolderFiles(folder));
  if (!settingsDocument || !settings || !server || !storage || !files)
    throw new BadInput(problems.found);

  const { context, quarantine } = watchPlugins(server.pluginDeadlineSeconds * 1000);
  const plugins = new PluginFolder({ town: folder, shared: SHARED_MODULES, context, quarantine });
  return {
    folder,
    environment,
    settingsDocument,
    settings,
    server,
    storage,
    files,
    plugins,
    context,
  };
}
