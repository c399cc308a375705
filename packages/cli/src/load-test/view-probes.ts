import { CharacterLocators, Registries, Views } from '@applejack/core';
import type { Kernel } from '@applejack/core/host';

const PROBE_PREFIX = 'load-test probe of ';

/**
 * Measures how long an outdated watch waits for its turn. Each view has a queue of its own, so each
 * gets a probe: a watch that is outdated on purpose, and timed until its update arrives.
 * Returns a function to call once a tick, which gives the longest wait among the views.
 */
export function probeViews(kernel: Kernel, viewNames: readonly string[]): () => number {
  const { registries, views } = kernel.services.resolve({ registries: Registries, views: Views });
  const signal = views.signal();

  // Every view asks who its watcher is playing, which makes any view depend on the signal.
  registries.open(CharacterLocators).add(({ id }) => {
    if (id.startsWith(PROBE_PREFIX)) signal.read(id);
    return undefined;
  });

  // The rest belong to modules that are switched off.
  const provided = viewNames.filter((name) => views.list().some((view) => view.name === name));
  const probes = provided.map((name) => {
    const id = PROBE_PREFIX + name;
    let outdatedAtMs: number | undefined;
    let lastWaitMs = 0;
    kernel.watchView({ kind: 'system', id }, name, undefined, () => {
      if (outdatedAtMs !== undefined) lastWaitMs = performance.now() - outdatedAtMs;
      outdatedAtMs = undefined;
    });
    return (): number => {
      if (outdatedAtMs !== undefined) return Math.max(lastWaitMs, performance.now() - outdatedAtMs);
      outdatedAtMs = performance.now();
      signal.changed(id);
      return lastWaitMs;
    };
  });
  return () => Math.max(...probes.map((probe) => probe()));
}
