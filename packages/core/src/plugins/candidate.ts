import semverSatisfies from 'semver/functions/satisfies.js';
import semverValid from 'semver/functions/valid.js';
import validRange from 'semver/ranges/valid.js';
import { z } from 'zod';
import { declaredIds } from '../api/game-module.ts';
import { PLUGIN_ID, validateManifest } from '../api/manifest.ts';
import type { Plugin, PluginClass } from '../api/plugins.ts';
import type { Versioned } from '../state/tables/upgrade.ts';
import { isList } from '../values/json.ts';
import { toError } from '../values/to-error.ts';
import { FRAMEWORK_VERSION } from '../values/version.ts';
import type { PluginSource } from './source.ts';

/** One plugin class of one version of a source, and what is known against it. */
export interface Candidate {
  readonly source: PluginSource;
  readonly id: string;
  readonly displayName: string;
  readonly version: string | null;
  /** The ids of the modules and plugins that it needs. */
  readonly needs: readonly string[];
  readonly wants: readonly string[];
  /** Gives a new instance each time. Absent if it was rejected. */
  readonly instantiate?: () => Plugin;
  /** Why it can never run. */
  readonly rejection?: string;
  /** Why its last start failed. Cleared when something changes that might fix it. */
  failure?: string;
  /** Tables that it defines inside a stage, and that were found to need a migration. */
  lateTables?: readonly Versioned[];
}

/** What can be shown of a manifest, however broken it is. */
const ReadableManifest = z.object({
  id: z.string().regex(PLUGIN_ID).optional().catch(undefined),
  displayName: z.string().trim().min(1).optional().catch(undefined),
  version: z.string().optional().catch(undefined),
  requiresFrameworkVersion: z.string().trim().min(1).optional().catch(undefined),
});

/** The message of an error, after the place in the source's own code that it came through. */
export function explain(source: PluginSource, thrown: unknown): string {
  const error = toError(thrown);
  const place = source.locate?.(error);
  return place ? `${place}: ${error.message}` : error.message;
}

/** Constructs and checks each plugin of a source. It never throws. */
export function inspect(source: PluginSource, reservedIds: ReadonlySet<string>): Candidate[] {
  const { failure, quarantined } = source;
  if (quarantined && !source.plugins.length)
    return [{ ...placeholder(source), id: quarantined.id, failure: quarantined.reason }];
  if (failure !== undefined) return [{ ...placeholder(source), rejection: failure }];
  return source.plugins.flatMap((Class) => {
    try {
      const candidate = inside(source, () => candidateFor(source, Class, reservedIds));
      if (candidate && candidate.id === quarantined?.id) candidate.failure = quarantined.reason;
      return candidate ?? [];
    } catch (error) {
      const rejection = `Its constructor threw. ${explain(source, error)}`;
      return { ...placeholder(source), rejection };
    }
  });
}

/** Runs a source's own code that has no scope. */
export function inside<T>(source: PluginSource, run: () => T): T {
  return source.enter ? source.enter(run) : run();
}

/** A placeholder for plugins whose manifests are not known. */
function placeholder(source: PluginSource): Candidate {
  const id = source.fallbackId;
  return { source, id, displayName: id, version: null, needs: [], wants: [] };
}

function candidateFor(
  source: PluginSource,
  Class: PluginClass,
  reservedIds: ReadonlySet<string>,
): Candidate | undefined {
  let unused: Plugin | undefined = new Class();
  const { manifest, dependsOn } = unused;
  // `abstract` leaves no trace at run time, so a base class is known by having no manifest and a sibling.
  const hasManifest = (plugin: Partial<Plugin>): boolean => Boolean(plugin.manifest);
  const isBase =
    !hasManifest(unused) &&
    source.plugins.some((other) => other !== Class && hasManifest(new other()));
  if (isBase) return undefined;

  const readable = ReadableManifest.safeParse(manifest).data;
  const {
    id = source.fallbackId,
    displayName = id,
    version = null,
    requiresFrameworkVersion,
  } = readable ?? {};
  const problems = validateManifest(manifest);
  if (readable?.id && reservedIds.has(id.toLowerCase()))
    problems.push(`manifest.id: "${id}" is reserved for Applejack itself`);
  if (requiresFrameworkVersion) problems.push(...versionProblems(requiresFrameworkVersion));
  const hasId = (each?: { readonly id?: unknown }): boolean => typeof each?.id === 'string';
  if (!isList(dependsOn) || !dependsOn.every(hasId)) {
    problems.push("dependsOn: must list module classes; name plugins in the manifest's dependsOn");
  }
  if (readable?.id && unused.id !== id)
    problems.push(`id: a plugin's id is its manifest's, "${id}". Give this field another name`);
  if (!unused.isPlugin)
    problems.push('isPlugin: belongs to Applejack. Give this field another name');

  const known = { source, id, displayName, version };
  if (problems.length)
    return { ...known, needs: [], wants: [], rejection: `${source.name}: ${problems.join('; ')}` };

  return {
    ...known,
    needs: declaredIds(unused),
    wants: [...(manifest.optionalDependsOn ?? [])],
    instantiate(): Plugin {
      const plugin = unused ?? inside(source, () => new Class());
      unused = undefined;
      return plugin;
    },
  };
}

function versionProblems(required: string): string[] {
  const range = semverValid(required) ? `^${required}` : required;
  if (validRange(range) === null)
    return [`manifest.requiresFrameworkVersion: "${required}" is not a semver range`];
  if (semverSatisfies(FRAMEWORK_VERSION, range, { includePrerelease: true })) return [];
  return [
    `manifest.requiresFrameworkVersion: it needs Applejack ${range}, and this is ${FRAMEWORK_VERSION}`,
  ];
}
