import { CommandGates, Refusal, Registries, Views, type ServiceResolver } from '@applejack/core';
import { ConditionSources, type Conditions } from '../services.ts';

export function createConditions(services: ServiceResolver): Conditions {
  const sources = services.getRequiredService(Registries).open(ConditionSources);
  return {
    has: (characterId, name) => sources.get(name)?.appliesTo(characterId) ?? false,
    of: services.getRequiredService(Views).memo((characterId) =>
      sources
        .all()
        .filter((source) => source.appliesTo(characterId))
        .map(({ name }) => name),
    ),
  };
}

export function gateByCondition(services: ServiceResolver): void {
  const registries = services.getRequiredService(Registries);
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
