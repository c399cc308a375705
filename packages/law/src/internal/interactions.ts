import { Registries, type ServiceResolver } from '@applejack/core';
import { Properties } from '@applejack/property';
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
import { Law, type Power, type PowerRequest } from '../services.ts';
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
import type { Settings } from './settings.ts';

export function offerPowers(services: ServiceResolver, { evidencePlace }: Settings): void {
  const law = services.getRequiredService(Law);
  const properties = services.getRequiredService(Properties);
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

  services
    .getRequiredService(Registries)
    .open(Interactions)
    .add({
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
