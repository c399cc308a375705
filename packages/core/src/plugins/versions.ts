import { compareText } from '../values/json.ts';
import type { Candidate } from './candidate.ts';
import { SWITCHED_OFF, makePlan, type Plan, type Setting } from './plan.ts';
import type { PluginSource } from './source.ts';

export interface Version {
  readonly source: PluginSource;
  readonly candidates: readonly Candidate[];
}

interface Place {
  latest: Version;
  /** The version that was running when `latest` came, kept until `latest` has proved itself. */
  lastGood: Version | undefined;
  /** Whether it is too late, or no use, to ask the host for the last good version. */
  hasAsked?: boolean;
}

export interface Choice extends Plan {
  /** The candidates of the version chosen from each source. */
  readonly candidates: readonly Candidate[];
  /** For each source that has fallen back, what is wrong with its latest version. */
  readonly setbacks: ReadonlyMap<PluginSource, string>;
}

/** The versions of each source that might run, and the choice between them. */
export class Shelf {
  readonly #places = new Map<string, Place>();

  get candidates(): Candidate[] {
    return [...this.#places.values()].flatMap(({ latest, lastGood }) => [
      ...latest.candidates,
      ...(lastGood?.candidates ?? []),
    ]);
  }

  put(version: Version, isRunning: (candidate: Candidate) => boolean): void {
    const { name } = version.source;
    const place = this.#places.get(name);
    const earlier = [place?.latest, place?.lastGood];
    const lastGood = earlier.find((each) => each?.candidates.some(isRunning));
    for (const each of earlier) if (each !== lastGood) each?.source.dispose?.();
    this.#places.set(name, { latest: version, lastGood });
  }

  remove(name: string): void {
    const place = this.#places.get(name);
    place?.latest.source.dispose?.();
    place?.lastGood?.source.dispose?.();
    this.#places.delete(name);
  }

  clear(): void {
    for (const name of this.#places.keys()) this.remove(name);
  }

  /** Gives up the way back from `source`, if that is its place's latest version. */
  commitTo(source: PluginSource): void {
    const place = this.#places.get(source.name);
    if (place?.latest.source !== source) return;
    place.lastGood?.source.dispose?.();
    place.lastGood = undefined;
    place.hasAsked = true;
  }

  /** Asks the host for the last good version of each source that cannot run. Resolves to whether it got any. */
  async fetchLastGood(
    { runs, disabled }: Plan,
    versionOf: (source: PluginSource) => Version,
  ): Promise<boolean> {
    let hasNews = false;
    for (const place of this.#places.values()) {
      const { source, candidates } = place.latest;
      const isStuck = candidates.some(
        (each) => !runs.has(each) && disabled.get(each) !== SWITCHED_OFF,
      );
      if (!isStuck || place.lastGood || place.hasAsked) continue;
      place.hasAsked = true;
      const kept = await source.loadLastGood?.();
      place.lastGood = kept && versionOf(kept);
      hasNews ||= kept !== undefined;
    }
    return hasNews;
  }

  /** Takes each source's latest version, unless that cannot run and a last good one is at hand. */
  choose(setting: Setting): Choice {
    const places = [...this.#places]
      .sort(([a], [b]) => compareText(a, b))
      .map(([, place]) => place);
    const setbacks = new Map<PluginSource, string>();
    for (;;) {
      const candidates = places.flatMap(
        ({ latest, lastGood }) =>
          (lastGood && setbacks.has(lastGood.source) ? lastGood : latest).candidates,
      );
      const plan = makePlan(candidates, setting);
      const setbackCount = setbacks.size;
      const stuck = places.flatMap(({ latest, lastGood }) => {
        if (!lastGood || setbacks.has(lastGood.source)) return [];
        const reasons = latest.candidates.flatMap(
          (each) => plan.disabled.get(each) ?? each.failure ?? [],
        );
        const isOwnFault = latest.candidates.some(({ rejection, failure }) => rejection ?? failure);
        return reasons.length
          ? { source: lastGood.source, reason: reasons.join(' '), isOwnFault }
          : [];
      });
      // One that is stuck only behind a broken edit may run once that has fallen back.
      const ownFaults = stuck.filter(({ isOwnFault }) => isOwnFault);
      for (const { source, reason } of ownFaults.length ? ownFaults : stuck)
        setbacks.set(source, reason);
      if (setbacks.size === setbackCount) return { ...plan, candidates, setbacks };
    }
  }
}
