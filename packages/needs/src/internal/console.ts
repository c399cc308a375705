import { CharacterDetails } from '@applejack/console/contract';
import type { Deps } from './deps.ts';

export function addToConsole({ needs, registries }: Deps): void {
  registries.open(CharacterDetails).add((characterId) => ({ needs: needs.levelsOf(characterId) }));
}
