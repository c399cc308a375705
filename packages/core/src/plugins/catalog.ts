import type { PluginCatalog, PluginStatus } from '../api/plugins.ts';
import type { Signal } from '../api/views.ts';
import { compareText } from '../values/json.ts';
import type { Host } from '../values/ports.ts';
import type { Candidate } from './candidate.ts';
import type { Choice } from './versions.ts';

/** The record of what became of each plugin. Each new status is also logged. */
export class Catalog {
  readonly #host: Host;
  readonly #signal: Signal;
  #history: readonly PluginStatus[] = [];
  #current = new Map<Candidate, PluginStatus>();
  #listed: readonly PluginStatus[] = [];

  constructor(host: Host, signal: Signal) {
    this.#host = host;
    this.#signal = signal;
  }

  asService(): PluginCatalog {
    const read = (): { history: readonly PluginStatus[]; listed: readonly PluginStatus[] } => {
      this.#signal.read();
      return { history: this.#history, listed: this.#listed };
    };
    return {
      get plugins(): readonly PluginStatus[] {
        return read().history;
      },
      current: () => read().listed,
      statusOf(id): PluginStatus | undefined {
        const statuses = read().listed.filter((status) => status.id === id);
        return statuses.find(({ state }) => state === 'Loaded') ?? statuses[0];
      },
    };
  }

  /** `started` are those that booted since the last record, whose status is recorded even if it is unchanged. */
  record(
    choice: Choice,
    started: ReadonlySet<Candidate>,
    guardedBy: (candidate: Candidate) => string[],
  ): void {
    const nowMs = this.#host.clock.realMs();
    const current = new Map(
      choice.candidates.map((candidate) => {
        const before = this.#current.get(candidate);
        const now = statusOf(candidate, choice, guardedBy(candidate), nowMs);
        const isSame = before?.state === now.state && before.reason === now.reason;
        return [candidate, isSame && !started.has(candidate) ? before : now];
      }),
    );
    const changes = [...current].filter(
      ([candidate, status]) => status !== this.#current.get(candidate),
    );
    const listed = [...current.values()].sort((a, b) => compareText(a.id, b.id));
    const gone = this.#listed
      .filter(
        (before) => !listed.some(({ id, source }) => id === before.id && source === before.source),
      )
      .map((before) =>
        Object.freeze<PluginStatus>({
          ...before,
          state: 'Disabled',
          reason: 'It was removed.',
          sinceMs: nowMs,
        }),
      );

    for (const { id } of gone.filter((each) => !listed.some((status) => status.id === each.id)))
      this.#host.log({ level: 'info', module: id, message: `Plugin ${id} was removed` });
    for (const [, status] of changes) this.#log(status);
    this.#history = Object.freeze([
      ...this.#history,
      ...gone,
      ...changes.map(([, status]) => status),
    ]);
    this.#current = current;
    this.#listed = Object.freeze(listed);
    this.#signal.changed();
  }

  #log({ id, version, state, reason, isOffByChoice }: PluginStatus): void {
    const message =
      reason === null
        ? `Plugin ${id} ${version ?? ''} is Loaded`
        : `Plugin ${id} is ${state}: ${reason}`;
    const level = reason === null || isOffByChoice ? 'info' : 'error';
    this.#host.log({ level, module: id, message });
  }
}

function statusOf(
  candidate: Candidate,
  { runs, disabled, failedEdits, off, switchedOff }: Choice,
  guarded: readonly string[],
  sinceMs: number,
): PluginStatus {
  const { id, displayName, version, source, failure, needs, wants } = candidate;
  const known = {
    id,
    displayName,
    version,
    source: source.name,
    isSwitchedOff: switchedOff.has(candidate),
    isOffByChoice: off.has(candidate) && !guarded.length,
    sinceMs,
    dependsOn: [...needs],
    optionalDependsOn: [...wants],
  };
  const failedEdit = failedEdits.get(source);
  if (runs.has(candidate)) {
    const reason =
      failedEdit === undefined
        ? null
        : `The last good version is running. The edit failed: ${failedEdit}`;
    return Object.freeze({ ...known, state: 'Loaded', reason });
  }
  const whyDisabled = disabled.get(candidate);
  const reason =
    whyDisabled ?? [...new Set([failedEdit ?? failure, failure])].join(' The last good version: ');
  return Object.freeze({
    ...known,
    state: whyDisabled === undefined ? 'Failed' : 'Disabled',
    reason: guarded.length
      ? `${reason.replace(/\.?$/, '.')} Until it runs again or is switched off, what it guarded is refused: ${guarded.join(', ')}.`
      : reason,
  });
}
