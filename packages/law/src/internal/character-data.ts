import { CharacterDeleted, type CharacterData } from '@applejack/characters';
import { WarrantKind, evidenceId } from '../contract.ts';
import { createCountdowns } from './absence.ts';
import type { Deps } from './deps.ts';
import { CannotTravel } from './messages.ts';
import { createUnbind } from './restraints.ts';
import {
  Lockers,
  Restraints,
  SearchOver,
  Searches,
  SentenceOver,
  Sentences,
  Warrants,
} from './tables.ts';
import { createEndWarrant } from './warrants.ts';

export function recordData(deps: Deps): CharacterData {
  const { clock, inventory, store } = deps;
  const lockers = store.open(Lockers);
  const restraints = store.open(Restraints);
  const searches = store.open(Searches);
  const sentences = store.open(Sentences);
  const warrants = store.open(Warrants);
  const endWarrant = createEndWarrant(deps);
  const unbind = createUnbind(deps);

  return {
    owner: 'law',
    // Records and evidence are this town's. A search warrant stops nobody, since its subject is not to learn of it.
    luggage: 'stays',
    whyNotTravel: (id) => deps.law.warrantFor(id, 'arrest') && CannotTravel(),
    characterIds: () => [
      ...warrants.all().map(({ characterId }) => characterId),
      ...[...lockers.all(), ...restraints.all(), ...sentences.all()].map(({ id }) => id),
      ...searches.all().flatMap(({ id, subjectId }) => [id, subjectId]),
    ],
    left: createCountdowns(deps).pause,
    deleted(characterId): void {
      for (const kind of WarrantKind.options)
        endWarrant({ characterId, kind, by: null, cause: 'deleted' });
      unbind(characterId);
      if (lockers.delete(characterId)) {
        inventory.clear(evidenceId(characterId), CharacterDeleted.name);
        inventory.deleteContainer(evidenceId(characterId));
      }
      if (sentences.delete(characterId)) clock.cancel(SentenceOver, characterId);
      for (const { id } of [{ id: characterId }, ...searches.find('subject', characterId)]) {
        if (searches.delete(id)) clock.cancel(SearchOver, id);
      }
    },
  };
}
