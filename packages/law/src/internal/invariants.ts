import { Invariants } from '@applejack/core';
import type { Deps } from './deps.ts';
import { Restraints, Searches, Sentences, Warrants } from './tables.ts';

export function addInvariants({ characters, registries, store }: Deps): void {
  const invariants = registries.open(Invariants);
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
