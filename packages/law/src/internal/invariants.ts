import { Characters } from '@applejack/characters';
import { Invariants, Registries, Store, type ServiceResolver } from '@applejack/core';
import { Restraints, Searches, Sentences, Warrants } from './tables.ts';

export function addInvariants(services: ServiceResolver): void {
  const characters = services.getRequiredService(Characters);
  const invariants = services.getRequiredService(Registries).open(Invariants);
  const store = services.getRequiredService(Store);
  const restraints = store.open(Restraints);
  const searches = store.open(Searches);
  const sentences = store.open(Sentences);
  const warrants = store.open(Warrants);

  invariants.add({
    name: 'law.no-orphans',
    checkState: () =>
      [
        ...warrants.all().map(({ characterId }) => characterId),
        ...[...restraints.all(), ...sentences.all()].map(({ id }) => id),
        ...searches.all().flatMap(({ id, subjectId }) => [id, subjectId]),
      ]
        .filter((characterId) => !characters.get(characterId))
        .map((characterId) => `the deleted character ${characterId} is still on the books`),
  });
}
