import { builtInContentOf, type ModuleClass } from '../api/game-module.ts';
import type { Absences } from '../features/content/gather.ts';
import type { Problem } from '../values/bad-input.ts';
import type { Candidate } from './candidate.ts';

/** What the content library must know of the modules and plugins that are switched off. */
export function absencesOf(
  modules: readonly ModuleClass[],
  plugins: readonly Candidate[],
  isLenient: boolean,
): Absences {
  return {
    isLenient,
    offIds: new Set([...modules, ...plugins].map(({ id }) => id)),
    offDocuments: [
      ...modules.flatMap((Module) => builtInContentOf(Module, Module.id)),
      ...plugins.flatMap(({ id, source }) => [
        ...(source.content ?? []),
        ...source.plugins.flatMap((Class) => builtInContentOf(Class, id)),
      ]),
    ],
  };
}

/** The one warning about all of them. */
export function describeSwitchedOff(
  modules: readonly ModuleClass[],
  plugins: readonly Candidate[],
): Problem[] {
  const lists = Object.entries({ module: modules, plugin: plugins }).flatMap(([kind, all]) =>
    all.length
      ? `the ${kind}${all.length > 1 ? 's' : ''} ${all
          .map(({ id }) => id)
          .sort()
          .join(', ')}`
      : [],
  );
  const message = `Switched off: ${lists.join(', and ')}. Stored data is kept, and settings and content that need them are inert`;
  return lists.length ? [{ message }] : [];
}
