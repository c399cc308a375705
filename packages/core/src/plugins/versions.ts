import { compareText } from '../values/json.ts';
import type { Candidate } from './candidate.ts';
import { makePlan, type Plan, type PlanInput } from './plan.ts';
import type { PluginSource } from './source.ts';

export interface Version {
  readonly source: PluginSource;
  readonly candidates: readonly Candidate[];
}

interface SourceVersions {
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
  readonly failedEdits: ReadonlyMap<PluginSource, string>;
}

/** The versions of each source that might run, and the choice between them. */
export class PluginVersions {
  readonly #sources = new Map<string, SourceVersions>();

  get candidates(): Candidate[] {
    return [...this.#sources.values()].flatMap(({ latest, lastGood }) => [
      ...latest.candidates,
      ...(lastGood?.candidates ?? []),
    ]);
  }

  put(version: Version, isRunning: (candidate: Candidate) => boolean): void {
    const { name } = version.source;
    const versions = this.#sources.get(name);
    const earlier = [versions?.latest, versions?.lastGood];
    const lastGood = earlier.find((each) => each?.candidates.some(isRunning));
    for (const each of earlier) if (each !== lastGood) each?.source.dispose?.();
    this.#sources.set(name, { latest: version, lastGood });
  }

  remove(name: string): void {
    const versions = this.#sources.get(name);
    versions?.latest.source.dispose?.();
    versions?.lastGood?.source.dispose?.();
    this.#sources.delete(name);
  }

  clear(): void {
    for (const name of this.#sources.keys()) this.remove(name);
  }

  /** Drops the last good version, if `source` is the latest. */
  commitTo(source: PluginSource): void {
    const versions = this.#sources.get(source.name);
    if (versions?.latest.source !== source) return;
    versions.lastGood?.source.dispose?.();
    versions.lastGood = undefined;
    versions.hasAsked = true;
  }

  /** Asks the host for the last good version of each source that cannot run. Resolves to whether it got any. */
  async fetchLastGood(
    { candidates: chosen, runs, off }: Choice,
    versionOf: (source: PluginSource) => Version,
  ): Promise<boolean> {
    let hasLoaded = false;
    for (const versions of this.#sources.values()) {
      const { source, candidates } = versions.latest;
      const isStuck = candidates.some(
        (each) => chosen.includes(each) && !runs.has(each) && !off.has(each),
      );
      if (!isStuck || versions.lastGood || versions.hasAsked) continue;
      versions.hasAsked = true;
      const kept = await source.loadLastGood?.();
      versions.lastGood = kept && versionOf(kept);
      hasLoaded ||= kept !== undefined;
    }
    return hasLoaded;
  }

  /** Takes each source's latest version, unless that cannot run and a last good one is available. */
  choose(input: PlanInput): Choice {
    const sources = [...this.#sources]
      .sort(([a], [b]) => compareText(a, b))
      .map(([, versions]) => versions);
    const failedEdits = new Map<PluginSource, string>();
    for (;;) {
      const chosen = ({ latest, lastGood }: SourceVersions): readonly Candidate[] =>
        (lastGood && failedEdits.has(lastGood.source) ? lastGood : latest).candidates;
      const own = sources.filter(({ latest }) => !latest.source.isBundled).flatMap(chosen);
      const bundled = sources.filter(({ latest }) => latest.source.isBundled).flatMap(chosen);
      const candidates = [
        ...own,
        ...bundled.filter(({ id }) => !own.some((each) => each.id === id)),
      ];
      const plan = makePlan(candidates, input);
      const failedEditCount = failedEdits.size;
      const stuck = sources.flatMap(({ latest, lastGood }) => {
        if (!lastGood || failedEdits.has(lastGood.source)) return [];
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
        failedEdits.set(source, reason);
      if (failedEdits.size === failedEditCount) return { ...plan, candidates, failedEdits };
    }
  }
}
