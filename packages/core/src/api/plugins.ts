import { z } from 'zod';
import { defineCommand } from './commands.ts';
import { GameModule } from './game-module.ts';
import type { PluginManifest } from './manifest.ts';
import { definePermission } from './permissions.ts';
import { defineService } from './services.ts';
import { defineView } from './views.ts';

/** A module from outside. It has the same stages, but when it fails the server carries on without it. */
export abstract class Plugin extends GameModule {
  abstract readonly manifest: PluginManifest;

  override get id(): string {
    return this.manifest.id;
  }

  get name(): string {
    return this.manifest.displayName;
  }

  override get dependsOnIds(): readonly string[] {
    return this.manifest.dependsOn ?? [];
  }

  override get isPlugin(): boolean {
    return true;
  }
}

/** Each start makes a new instance, with no arguments. */
export type PluginClass = new () => Plugin;

const PluginStatus = z.object({
  /** For a plugin whose manifest could not be read, the name of its file or folder. */
  id: z.string(),
  displayName: z.string(),
  version: z.string().nullable(),
  /** The file or folder that it came from. */
  source: z.string(),
  /** `Failed`: its own code is at fault. `Disabled`: it was kept out or switched off, or a dependency is down. */
  state: z.enum(['Loaded', 'Disabled', 'Failed']),
  /** For a `Loaded` plugin it is null, unless an edit failed and the last good version is running. */
  reason: z.string().nullable(),
  /** Whether it is switched off, by `core.disable-plugin` or `server.disabledPlugins`. */
  isSwitchedOff: z.boolean(),
  /** Whether it is down only because it, or something that it needs, is switched off, and nothing is refused for lack of it. */
  isOffByChoice: z.boolean(),
  /** When it came to this status, in milliseconds since the Unix epoch. */
  sinceMs: z.number(),
  /** The ids of the modules and plugins that it needs. Empty if its manifest was rejected. */
  dependsOn: z.array(z.string()),
  optionalDependsOn: z.array(z.string()),
});
/** A plugin's state at one time, with the reason for it. */
export type PluginStatus = Readonly<z.output<typeof PluginStatus>>;
/** Whether a plugin is running and, if not, whether it got as far as its stages. */
export type PluginState = PluginStatus['state'];

/** The state of every plugin. */
export interface PluginCatalog {
  /** Every status ever reported, oldest first. None is changed or removed. */
  readonly plugins: readonly PluginStatus[];
  /** The status of each plugin that is installed now, in order of id. */
  current(): readonly PluginStatus[];
  statusOf(id: string): PluginStatus | undefined;
}
export const PluginCatalog = defineService<PluginCatalog>('PluginCatalog');

export const ManagePlugins = definePermission({
  name: 'core.manage-plugins',
  description:
    'See the state of every plugin, switch plugins off and on, and retry or skip their facts',
  roles: ['admin'],
});

export const PlayWhileLocked = definePermission({
  name: 'core.play-while-locked',
  description:
    'Log in and play while a required plugin is down, and log in while a guard of logins is',
  roles: ['admin', 'moderator'],
});

export const PluginsView = defineView({
  name: 'core.plugins',
  description: 'The current status of each installed plugin',
  actor: 'any',
  permission: ManagePlugins,
  output: z.object({ plugins: z.array(PluginStatus) }),
});

export const ModulesView = defineView({
  name: 'core.modules',
  description: 'The modules that this town runs, so that a client can leave out the rest',
  actor: 'any',
  output: z.object({ ids: z.array(z.string()) }),
});

const PluginId = z.object({ id: z.string().max(200) });

export const DisablePlugin = defineCommand({
  name: 'core.disable-plugin',
  description: 'Switch a plugin off, and allow what it guarded. It stays off across restarts',
  actor: 'any',
  permission: ManagePlugins,
  input: PluginId,
});

export const EnablePlugin = defineCommand({
  name: 'core.enable-plugin',
  description: 'Switch a plugin on again',
  actor: 'any',
  permission: ManagePlugins,
  input: PluginId,
});
