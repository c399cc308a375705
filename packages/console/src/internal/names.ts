import { NameSources, NamesQuery } from '../contract.ts';
import type { Deps } from './deps.ts';

export function serveNames(deps: Deps): void {
  const { accounts, apiKeys, characters, messages, queries, registries } = deps;
  const sources = registries.open(NameSources);

  queries.handle(NamesQuery, ({ actor, input: { ids } }) => {
    const names = new Map(
      ids.map((id) => [id, (characters.get(id) ?? accounts.get(id) ?? apiKeys.get(id))?.name]),
    );
    sources.forEachIsolated((nameOf) => {
      for (const [id, known] of names) {
        const name = known === undefined ? nameOf(id) : undefined;
        if (name !== undefined) names.set(id, messages.format(name, actor.locale));
      }
    });
    return Promise.resolve({
      names: [...names].flatMap(([id, name]) => (name === undefined ? [] : { id, name })),
    });
  });
}
