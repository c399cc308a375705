import { fileURLToPath } from 'node:url';
import type { ModuleClass, PluginClass } from '@applejack/core';
import type { PluginSource } from '@applejack/core/host';
import { readFolderFiles } from '@applejack/plugin-host';

/** A plugin's class, or that with the folder that holds its `content/`, `locales/` and `public/`. */
export type TestedPlugin =
  PluginClass | { readonly plugin: PluginClass; readonly folder: URL | string };

const classOf = (tested: TestedPlugin): PluginClass =>
  'plugin' in tested ? tested.plugin : tested;

/** A plugin that cannot be constructed is the kernel's to report. */
function peek(tested: TestedPlugin): { id: string; dependsOn: readonly ModuleClass[] } {
  const Class = classOf(tested);
  try {
    const { id, dependsOn } = new Class();
    return { id, dependsOn: [...dependsOn] };
  } catch {
    return { id: Class.name, dependsOn: [] };
  }
}

export function modulesNeededBy(plugins: readonly TestedPlugin[]): ModuleClass[] {
  return plugins.flatMap((tested) => peek(tested).dependsOn);
}

export const idOf = (tested: TestedPlugin): string => peek(tested).id;
export const sourceNameOf = (id: string): string => `plugins/${id}`;

/** Each class is a version of its own, as each save of a file is. */
const versions = new WeakMap<PluginClass, string>();
let versionCount = 0;

export async function sourceOf(tested: TestedPlugin): Promise<PluginSource> {
  const id = idOf(tested);
  const name = sourceNameOf(id);
  const Class = classOf(tested);
  if (!versions.has(Class)) versions.set(Class, String(++versionCount));
  const source = { name, version: versions.get(Class), fallbackId: id, plugins: [Class] };
  if (!('folder' in tested)) return source;
  const { folder } = tested;
  return {
    ...source,
    ...(await readFolderFiles(folder instanceof URL ? fileURLToPath(folder) : folder, name)),
  };
}
