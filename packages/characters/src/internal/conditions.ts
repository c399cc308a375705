import { CommandGates, Refusal, type Phrase } from '@applejack/core';
import { ConditionSources, type ConditionSource, type Conditions } from '../services.ts';
import type { Deps } from './deps.ts';

export function createConditions({ conditions, registries, views }: Deps): Conditions {
  const sources = registries.open(ConditionSources);
  let listed: readonly ConditionSource[] | undefined;
  let byName = new Map<string, ConditionSource[]>();

  /** The tick asks this of everyone who moves, so the sources are indexed by name. */
  function applying(characterId: string, name: string): ConditionSource | undefined {
    if (listed !== sources.all()) {
      const all = (listed = sources.all());
      byName = new Map(
        all.map((each) => [each.name, all.filter((other) => other.name === each.name)]),
      );
    }
    for (const source of byName.get(name) ?? []) if (source.appliesTo(characterId)) return source;
    return undefined;
  }

  return {
    has: (characterId, name) => applying(characterId, name) !== undefined,
    of: views.memo((characterId) =>
      [...new Set(sources.all().map(({ name }) => name))].filter((name) =>
        conditions.has(characterId, name),
      ),
    ),
    whyNot(characterId, tolerates = []): Phrase | undefined {
      if (tolerates === 'all') return undefined;
      const source = sources
        .all()
        .find(({ name }) => !tolerates.includes(name) && conditions.has(characterId, name));
      return source && (applying(characterId, source.name) ?? source).message;
    },
  };
}

export function gateByCondition({ conditions, registries }: Deps): void {
  const sources = registries.open(ConditionSources);
  registries.open(CommandGates).add(({ characterId }, { actor, tolerates }) => {
    if (characterId === undefined || tolerates === 'all') return;
    // A command that needs no character is the account's doing, unless it lists what it tolerates.
    if (actor === 'any' && !tolerates) return;
    // Visiting the sources refuses while a source's plugin is reloading, and blames one that throws.
    sources.forEachIsolated(({ name }) => {
      if (tolerates?.includes(name) || !conditions.has(characterId, name)) return;
      const reason = conditions.whyNot(characterId, tolerates);
      if (reason) throw new Refusal(reason);
    });
  });
}
