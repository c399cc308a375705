import { NameSources } from '@applejack/console/contract';
import type { Deps } from './deps.ts';

export function addToConsole({ items, registries }: Deps): void {
  registries.open(NameSources).add((id) => items.get(id) && items.nameOf(id));
}
