import { z } from 'zod';
import { checkAgainst } from '../values/documents/check.ts';

/** What a plugin says of itself. */
export interface PluginManifest {
  /** Lowercase and hyphenated. It is the namespace of all that the plugin defines. */
  readonly id: string;
  readonly displayName: string;
  readonly version: string;
  readonly author: string;
  /** The ids of the plugins that it cannot run without. */
  readonly dependsOn?: readonly string[];
  /** It boots after those of these that are running, and restarts when one comes or goes. */
  readonly optionalDependsOn?: readonly string[];
  /** A semver range. A bare version means its caret range. */
  readonly requiresFrameworkVersion: string;
}

export const PLUGIN_ID = /^[a-z\d][\w-]{0,63}$/i;

const Filled = z.string().trim().min(1, 'must not be empty');

const Manifest = z.looseObject({
  id: Filled.pipe(
    z.string().regex(PLUGIN_ID, 'must be up to 64 letters, digits and hyphens, such as "tip-jar"'),
  ),
  displayName: Filled,
  version: Filled,
  author: Filled,
  dependsOn: z.array(Filled).optional(),
  optionalDependsOn: z.array(Filled).optional(),
  requiresFrameworkVersion: Filled,
});

const Lists = z.object({
  id: z.string().min(1),
  dependsOn: z.array(z.unknown()).catch([]),
  optionalDependsOn: z.array(z.unknown()).catch([]),
});

/** Every problem with a manifest's form. It never throws, whatever it is given. */
export function validateManifest(manifest: unknown): string[] {
  const { problems } = checkAgainst(
    Manifest,
    { file: '', value: manifest },
    ['manifest'],
    manifest,
  );
  const lists = Lists.safeParse(manifest).data;
  const circular = (['dependsOn', 'optionalDependsOn'] as const).filter((key) =>
    lists?.[key].includes(lists.id),
  );
  return [
    ...problems.map(({ message }) => message),
    ...circular.map((key) => `manifest.${key}: lists the plugin's own id`),
  ];
}
