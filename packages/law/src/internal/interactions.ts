import { Interactions, doorLabel, type Action } from '@applejack/world';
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
import * as Say from './messages.ts';
import { SentencePanel } from './sentencing.ts';

export function offerPowers(deps: Deps): void {
  const { characters, law, properties, registries } = deps;
  const { evidencePlace } = deps.settings;
  const records: Action = { label: Say.RecordsLabel(), window: RecordsView.name };

  /** What an authority denies is shown with its reason. What none speaks of is not shown. */
  function offer(request: PowerRequest, action: Action): Action[] {
    const unavailable = law.whyNot(request);
    return unavailable?.key === Say.NotAuthorised().key ? [] : [{ ...action, unavailable }];
  }

  function* powersOver(subjectId: string): Generator<[Power, Action]> {
    const input = { characterId: subjectId };
    const named = { name: characters.require(subjectId).name };
    const isRestrained = law.isRestrained(subjectId);
    if (law.isJailed(subjectId))
      yield [
        'release',
        {
          label: Say.ReleaseLabel(),
          command: ReleasePrisoner,
          input,
          ask: Say.ReleaseQuestion(named),
        },
      ];
    else if (isRestrained)
      yield [
        'jail',
        { label: Say.JailLabel(), command: Jail, input, ask: Say.JailQuestion(named) },
      ];
    else
      yield [
        'restrain',
        { label: Say.RestrainLabel(), command: Restrain, input, ask: Say.RestrainQuestion(named) },
      ];
    if (isRestrained && !law.isJailed(subjectId))
      yield ['jail', { label: Say.SentenceLabel(), panel: SentencePanel, input }];
    yield ['search', { label: Say.SearchLabel(), window: SearchView.name, input }];
    if (isRestrained)
      yield [
        'unrestrain',
        {
          label: Say.UnrestrainLabel(),
          command: Unrestrain,
          input,
          ask: Say.UnrestrainQuestion(named),
        },
      ];
  }

  registries.open(Interactions).add({
    character: (characterId, subjectId) =>
      [...powersOver(subjectId)].flatMap(([power, action]) =>
        offer({ characterId, power, subjectId }, action),
      ),

    door(characterId, door): Action[] {
      const doorId = door.id;
      const { isLocked, ownerId: subjectId } = properties.get(doorId) ?? {};
      if (!isLocked || properties.hasAccess(characterId, doorId)) return [];
      return offer(
        { characterId, power: 'ram', subjectId, doorId },
        {
          label: Say.RamLabel(),
          command: RamDoor,
          input: { doorId },
          ask: Say.RamQuestion({ door: doorLabel(door) }),
        },
      );
    },

    place: (characterId, { name }) =>
      name === evidencePlace ? offer({ characterId, power: 'read-records' }, records) : [],
  });
}
