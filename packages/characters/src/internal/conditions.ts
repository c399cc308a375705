import { CommandGates, Refusal, type Phrase } from '@applejack/core';
import { ConditionSources, type ConditionSource, type Conditions } from '../services.ts';
import type { Deps } from './deps.ts';

/** The tick asks about everyone who moves, so the sources are indexed by name. */
interface SourceIndex {
  readonly all: readonly ConditionSource[];
  readonly names: readonly string[];
  readonly byName: ReadonlyMap<string, readonly ConditionSource[]>;
}

function indexOf(all: readonly ConditionSource[]): SourceIndex {
  const byName = new Map(all.map(({ name }) => [name, all.filter((each) => each.name === name)]));
  return { all, byName, names: [...byName.keys()] };
}

export function createConditions({ conditions, registries, views }: Deps): Conditions {
  const sources = registries.open(ConditionSources);
  let cached = indexOf(sources.all());

  function index(): SourceIndex {
    const all = sources.all();
    return all === cached.all ? cached : (cached = indexOf(all));
  }

  function applying(characterId: string, name: string): ConditionSource | undefined {
    for (const source of index().byName.get(name) ?? [])
      if (source.appliesTo(characterId)) return source;
    return undefined;
  }

  return {
    has: (characterId, name) => applying(characterId, name) !== undefined,
    of: views.memo((characterId) =>
      index().names.filter((name) => conditions.has(characterId, name)),
    ),
    labelsOf: (characterId) =>
      conditions.of(characterId).flatMap((name) => {
        const { label = name } = applying(characterId, name) ?? {};
        return label ?? [];
      }),
    whyNot(characterId, tolerates = []): Phrase | undefined {
      if (tolerates === 'all') return undefined;
      const name = conditions.of(characterId).find((each) => !tolerates.includes(each));
      if (name === undefined) return undefined;
      return (applying(characterId, name) ?? index().byName.get(name)?.[0])?.message;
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
