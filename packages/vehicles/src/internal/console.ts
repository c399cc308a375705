import { CharacterDetails, NameSources } from '@applejack/console/contract';
import type { Deps } from './deps.ts';

export function addToConsole({ registries, vehicles }: Deps): void {
  registries.open(NameSources).add((id) => vehicles.get(id)?.plate);
  registries
    .open(CharacterDetails)
    .add((characterId) => ({ vehicles: vehicles.ownedBy(characterId) }));
}
