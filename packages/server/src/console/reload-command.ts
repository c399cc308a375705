import { access, constants, realpath, utimes } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { Commands, PluginCatalog, Refusal, Store, defineMessage } from '@applejack/core';
import type { Kernel } from '@applejack/core/host';
import { ReloadPlugin } from '@applejack/protocol';
import type { Town } from '../town/town.ts';

const isMissing = (error: unknown): boolean =>
  error instanceof Error && 'code' in error && error.code === 'ENOENT';

const UnknownPlugin = defineMessage<{ id: string }>(
  'server.unknown-plugin',
  'No plugin called {id} is installed. A module restarts only with the server.',
);
const ReadOnlyPlugin = defineMessage<{ source: string }>(
  'server.read-only-plugin',
  'The server may not mark {source} as saved. Save it yourself, or restart the server.',
);

/** A reload is a save: it renews the time of one of the plugin's scripts, and has the folder read. */
export function serveReload(kernel: Kernel, town: Town, readFolder: () => void): void {
  const catalog = kernel.services.getRequiredService(PluginCatalog);
  const store = kernel.services.getRequiredService(Store);

  /** One with no script to mark is broken or gone, and the reading finds out which. */
  async function scriptOf(source: string): Promise<string | undefined> {
    const path = await realpath(join(town.folder, source)).catch(() => undefined);
    const script = town.plugins.scripts.find(
      (each) => path !== undefined && (each === path || each.startsWith(path + sep)),
    );
    if (script === undefined) return undefined;
    await access(script, constants.W_OK).catch((error: unknown) => {
      if (!isMissing(error)) throw new Refusal(ReadOnlyPlugin({ source }));
    });
    return script;
  }

  async function reload(script: string | undefined): Promise<void> {
    if (script !== undefined) {
      await utimes(script, new Date(), new Date()).catch((error: unknown) => {
        if (!isMissing(error)) kernel.reportFault('Marking a plugin as saved', error);
      });
    }
    readFolder();
  }

  kernel.services.getRequiredService(Commands).handle(ReloadPlugin, {
    async prepare({ input: { id } }) {
      const status = catalog.statusOf(id);
      if (!status) throw new Refusal(UnknownPlugin({ id }));
      return { script: await scriptOf(status.source) };
    },
    decide({ prepared: { script } }): void {
      store.afterCommit(() => void reload(script));
    },
  });
}
