import { Interactions, type Action } from '@applejack/world';
import {
  Jail,
  RamDoor,
  RecordsView,
  ReleasePrisoner,
  Restrain,
  SearchView,
  Unrestrain,
} from '../contract.ts';
import type { Power, PowerRequest } from '../services.ts';
import type { Deps } from './deps.ts';
import {
  JailLabel,
  NotAuthorised,
  RamLabel,
  RecordsLabel,
  ReleaseLabel,
  RestrainLabel,
  SearchLabel,
  UnrestrainLabel,
} from './messages.ts';

export function offerPowers(deps: Deps): void {
  const { law, properties, registries } = deps;
  const { evidencePlace } = deps.settings;
  const records: Action = { label: RecordsLabel(), window: RecordsView.name };

  /** What an authority denies is shown with its reason. What none speaks of is not shown. */
  function offer(request: PowerRequest, action: Action): Action[] {
    const unavailable = law.whyNot(request);
    return unavailable?.key === NotAuthorised().key ? [] : [{ ...action, unavailable }];
  }

  function* powersOver(subjectId: string): Generator<[Power, Action]> {
    const input = { characterId: subjectId };
    const isRestrained = law.isRestrained(subjectId);
    if (law.isJailed(subjectId))
      yield ['release', { label: ReleaseLabel(), command: ReleasePrisoner, input }];
    else if (isRestrained) yield ['jail', { label: JailLabel(), command: Jail, input }];
    else yield ['restrain', { label: RestrainLabel(), command: Restrain, input }];
    yield ['search', { label: SearchLabel(), window: SearchView.name, input }];
    if (isRestrained)
      yield ['unrestrain', { label: UnrestrainLabel(), command: Unrestrain, input }];
  }

  registries.open(Interactions).add({
    character: (characterId, subjectId) =>
      [...powersOver(subjectId)].flatMap(([power, action]) =>
        offer({ characterId, power, subjectId }, action),
      ),

    door(characterId, { id: doorId }): Action[] {
      const { isLocked, ownerId: subjectId } = properties.require(doorId);
      if (!isLocked || properties.hasAccess(characterId, doorId)) return [];
      return offer(
        { characterId, power: 'ram', subjectId, doorId },
        { label: RamLabel(), command: RamDoor, input: { doorId } },
      );
    },

    place: (characterId, { name }) =>
      name === evidencePlace ? offer({ characterId, power: 'read-records' }, records) : [],
  });
}
