import { PluginCatalog, Queries } from '@applejack/core';
import type { Kernel, ModuleReport } from '@applejack/core/host';
import { ModuleQuery, ModulesQuery, type Part } from '@applejack/protocol';

const MAX_HISTORY = 50;

function counted({ registrations }: ModuleReport): { kind: string; name: string; count: number }[] {
  const found = new Map<string, { kind: string; name: string; count: number }>();
  for (const { kind, name } of registrations) {
    const key = `${kind}\n${name}`;
    found.set(key, { kind, name, count: (found.get(key)?.count ?? 0) + 1 });
  }
  return [...found.values()];
}

/** Answers for the graph of modules and plugins. */
export function serveModules(kernel: Kernel): void {
  const catalog = kernel.services.getRequiredService(PluginCatalog);
  const queries = kernel.services.getRequiredService(Queries);
  const startedMs = performance.now();

  function parts(): Part[] {
    const running = kernel.modules().map(({ id, name, isPlugin, dependsOn, spentMs }, index) => {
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
    return [...running, ...rest];
  }

  queries.handle(ModulesQuery, () =>
    Promise.resolve({ parts: parts(), upMs: performance.now() - startedMs }),
  );

  queries.handle(ModuleQuery, ({ input: { id } }) => {
    const report = kernel.modules().find((each) => each.id === id);
    // A plugin that does not compile goes by its file's name, so its past is found by its source too.
    const source = catalog.statusOf(id)?.source;
    const isOnlyOne = catalog.current().filter((each) => each.source === source).length === 1;
    const history = catalog.plugins
      .filter((status) => status.id === id || (isOnlyOne && status.source === source))
      .slice(-MAX_HISTORY)
      .reverse()
      .map((status) => ({ ...status, atMs: status.sinceMs }));
    return Promise.resolve({ registrations: report ? counted(report) : [], history });
  });
}
