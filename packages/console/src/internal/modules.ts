import { Refusal } from '@applejack/core';
import { ModuleQuery, ModulesQuery, ReloadPlugin, type Part } from '../contract.ts';
import type { Deps } from './deps.ts';
import type { RequireHost } from './host.ts';
import { UnknownPlugin } from './messages.ts';

const MAX_HISTORY = 50;

interface Registration {
  readonly kind: string;
  readonly name: string;
}
type Counted = Registration & { readonly count: number };

function counted(registrations: readonly Registration[]): Counted[] {
  const found = new Map<string, Counted>();
  for (const { kind, name } of registrations) {
    const key = `${kind}\n${name}`;
    found.set(key, { kind, name, count: (found.get(key)?.count ?? 0) + 1 });
  }
  return [...found.values()];
}

/** Answers for the graph of modules and plugins, and reloads a plugin. */
export function serveModules({ catalog, commands, queries, store }: Deps, host: RequireHost): void {
  function parts(): Part[] {
    const running = host()
      .modules()
      .map(({ id, name, isPlugin, dependsOn, spentMs }, index) => {
        const status = isPlugin ? catalog.statusOf(id) : undefined;
        return {
          id,
          name,
          isPlugin,
          version: status?.version ?? null,
          source: status?.source ?? null,
          state: 'Loaded' as const,
          reason: status?.reason ?? null,
          isSwitchedOff: false,
          isOffByChoice: false,
          bootOrder: index + 1,
          dependsOn: [...dependsOn],
          optionalDependsOn: status?.optionalDependsOn ?? [],
          spentMs,
        };
      });
    const isListed = (id: string, source: string): boolean =>
      running.some((part) => part.id === id && part.source === source);
    const rest = catalog
      .current()
      .filter(({ id, source }) => !isListed(id, source))
      .map((status) => ({
        ...status,
        name: status.displayName,
        isPlugin: true,
        bootOrder: null,
        spentMs: 0,
      }));
    const off = host()
      .disabledModules()
      .map(({ id, name, dependsOn }) => ({
        id,
        name,
        isPlugin: false,
        version: null,
        source: null,
        bootOrder: null,
        spentMs: 0,
        state: 'Disabled' as const,
        reason: 'It is listed in server.disabledModules.',
        isSwitchedOff: false,
        isOffByChoice: true,
        dependsOn: [...dependsOn],
        optionalDependsOn: [],
      }));
    return [...running, ...off, ...rest];
  }

  queries.handle(ModulesQuery, () => Promise.resolve({ parts: parts(), upMs: host().upMs() }));

  queries.handle(ModuleQuery, ({ input: { id } }) => {
    const report = host()
      .modules()
      .find((each) => each.id === id);
    // A plugin that does not compile goes by its file's name, so its past is found by its source too.
    const source = catalog.statusOf(id)?.source;
    const isOnlyOne = catalog.current().filter((each) => each.source === source).length === 1;
    const history = catalog.plugins
      .filter((status) => status.id === id || (isOnlyOne && status.source === source))
      .slice(-MAX_HISTORY)
      .reverse()
      .map((status) => ({ ...status, atMs: status.sinceMs }));
    return Promise.resolve({ registrations: counted(report?.registrations ?? []), history });
  });

  commands.handle(ReloadPlugin, ({ input: { id } }) => {
    const source = catalog.statusOf(id)?.source;
    if (source === undefined) throw new Refusal(UnknownPlugin({ id }));
    const { reload } = host();
    store.afterCommit(() => reload(source));
  });
}
