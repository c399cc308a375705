import type { ModuleClass } from '@applejack/core';
import { RESERVED_IDS } from '../modules.ts';

/** The gateway logs players in and moves their characters, and an owner needs the console. */
export const ESSENTIAL_IDS: readonly string[] = ['accounts', 'characters', 'server', 'world'];

/** The ids of the modules that need this one, directly or through others. */
export function dependentsOf(id: string, modules: readonly ModuleClass[]): string[] {
  const needs = (Module: ModuleClass): boolean =>
    new Module().dependsOn.some((each) => each.id === id || needs(each));
  return modules.filter(needs).map((Module) => Module.id);
}

export interface ModuleChoice {
  readonly modules: readonly ModuleClass[];
  readonly disabledModules: readonly ModuleClass[];
  readonly warnings: readonly string[];
}

/** Leaves out the modules that are switched off, and any new one whose id a town's plugin had first. */
export function chooseModules(
  all: readonly ModuleClass[],
  disabledIds: readonly string[],
  hasPlugin: (id: string) => boolean,
): ModuleChoice {
  const taken = all.map(({ id }) => id).filter((id) => !RESERVED_IDS.includes(id) && hasPlugin(id));
  const off = new Set([...disabledIds, ...taken.flatMap((id) => dependentsOf(id, all))]);
  return {
    modules: all.filter(({ id }) => !off.has(id) && !taken.includes(id)),
    disabledModules: all.filter(({ id }) => off.has(id) && !taken.includes(id)),
    warnings: taken
      .filter((id) => !disabledIds.includes(id))
      .map((id) => `The module ${id} does not run, since one of this town's plugins has that id`),
  };
}
