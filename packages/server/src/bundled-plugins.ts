import { fileURLToPath } from 'node:url';
import type { Place } from '@applejack/plugin-host';

/** The first-party plugins that are installed with the server. It imports none of them. */
export const BUNDLED_PLUGIN_IDS: readonly string[] = [
  'apartments',
  'billing',
  'combat',
  'contraband',
  'discord',
  'duality',
  'errands',
  'officials',
  'phone',
  'richer-economy',
  'robbery',
];

export function bundledPlace(id: string): Place {
  const packageName = `@applejack/${id}`;
  const path = fileURLToPath(new URL('..', import.meta.resolve(packageName)));
  return { name: `bundled/${id}`, stem: id, path, isFolder: true, isBundled: true, packageName };
}
