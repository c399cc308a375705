import { CommandGates, Refusal } from '@applejack/core';
import { ConditionSources, type Conditions } from '../services.ts';
import type { Deps } from './deps.ts';

export function createConditions({ registries, views }: Deps): Conditions {
  const sources = registries.open(ConditionSources);
  return {
    has: (characterId, name) => sources.get(name)?.appliesTo(characterId) ?? false,
    of: views.memo((characterId) =>
      sources
        .all()
        .filter((source) => source.appliesTo(characterId))
        .map(({ name }) => name),
    ),
  };
}

export function gateByCondition({ registries }: Deps): void {
  const sources = registries.open(ConditionSources);

  registries.open(CommandGates).add(({ characterId }, { actor, tolerates }) => {
    if (characterId === undefined || tolerates === 'all') return;
    // A command that needs no character is the account's doing, unless it lists what it tolerates.
    if (actor === 'any' && !tolerates) return;
    sources.forEachIsolated((source) => {
      if (tolerates?.includes(source.name)) return;
      if (source.appliesTo(characterId)) throw new Refusal(source.message);
    });
  });
}
