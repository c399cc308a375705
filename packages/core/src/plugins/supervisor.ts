import { formatProblem } from '../errors/bad-input.ts';
import type { Outbox } from '../events/outbox.ts';
import type { Runtime } from '../kernel/runtime.ts';
import type { Dependent } from '../modules/game-module.ts';
import type { ModuleInstance } from '../modules/instance.ts';
import { explain, inspect, type Candidate } from './candidate.ts';
import type { Catalog } from './catalog.ts';
import { Roster, type Member } from './roster.ts';
import { Shelf, type Choice } from './shelf.ts';
import type { PluginChanges, PluginOptions, PluginSource } from './source.ts';

interface Parts {
  readonly runtime: Runtime;
  readonly catalog: Catalog;
  readonly outbox: Outbox;
  readonly modules: readonly Dependent[];
}

/** Brings the running plugins into line with the installed ones, one change at a time. */
export class Supervisor {
  readonly #parts: Parts;
  readonly #reservedIds: ReadonlySet<string>;
  readonly #shelf = new Shelf();
  readonly #roster: Roster;
  #queue: Promise<unknown> = Promise.resolve();
  #isStopped = false;
  #warnings = new Set<string>();

  constructor(parts: Parts, { reservedIds = [], stageDeadlineMs = 5_000 }: PluginOptions) {
    this.#parts = parts;
    this.#reservedIds = new Set(['host', ...reservedIds, ...parts.modules.map(({ id }) => id)]);
    this.#roster = new Roster(parts.runtime, stageDeadlineMs);
  }

  get instances(): ModuleInstance[] {
    return this.#roster.members.map(({ instance }) => instance);
  }

  /** Resolves once every plugin has its new status. No fault of a plugin's rejects it. */
  apply(changes: PluginChanges): Promise<void> {
    const applied = this.#queue.then(async () => {
      if (!this.#isStopped) await this.#apply(changes);
      else for (const source of changes.changed ?? []) source.dispose?.();
    });
    this.#queue = Promise.allSettled([applied]);
    return applied;
  }

  /** Makes a change while no plugin is starting or stopping, and logs the warnings that it causes. */
  betweenWaves(change: () => void): Promise<void> {
    const changed = this.#queue.then(change);
    this.#queue = Promise.allSettled([changed]);
    return changed.then(() => this.apply({}));
  }

  /** Shuts down in the strict reverse of the order in which plugins started, across all waves. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    await this.#queue;
    await this.#roster.stop(this.#roster.members);
    this.#shelf.clear();
  }

  async #apply(changes: PluginChanges): Promise<void> {
    const { runtime, catalog } = this.#parts;
    const started = new Set<Candidate>();
    try {
      const choice = await this.#reconcile(this.#shelve(changes), started);
      catalog.record(choice, started);
      this.#tidy(choice);
    } finally {
      runtime.hold.end();
    }
  }

  /** Takes the changes in, and gives the ids of the plugins whose settings have changed. */
  #shelve({ changed = [], removed = [], settings }: PluginChanges): Set<string> {
    const reconfigured = new Set(
      settings && this.#parts.runtime.settings.replacePluginSections(settings),
    );
    const names = new Set([...removed, ...changed.map(({ name }) => name)]);
    const idsInChange = (): string[] =>
      this.#shelf.candidates.filter(({ source }) => names.has(source.name)).map(({ id }) => id);
    const idsBefore = idsInChange();

    for (const name of removed) this.#shelf.remove(name);
    for (const source of changed) {
      this.#shelf.put({ source, candidates: inspect(source, this.#reservedIds) }, (each) =>
        this.#roster.has(each),
      );
    }
    const touched = new Set([...idsBefore, ...idsInChange(), ...reconfigured]);
    for (const candidate of this.#shelf.candidates) {
      const { id, needs, wants } = candidate;
      if (reconfigured.has(id) || [...needs, ...wants].some((each) => touched.has(each)))
        candidate.failure = undefined;
      if (!this.#roster.has(candidate) && names.has(candidate.source.name))
        candidate.failure ??= this.#tryMigrations(candidate);
    }
    return reconfigured;
  }

  #tryMigrations({ id, source, rejection }: Candidate): string | undefined {
    try {
      const own = rejection ? [] : source.tables?.filter(({ name }) => name.startsWith(`${id}.`));
      for (const table of own ?? []) this.#parts.runtime.tables.rehearse(table);
      return undefined;
    } catch (error) {
      return `${id} failed in a migration. ${explain(source, error)}`;
    }
  }

  /** Each round that does not end it has marked a plugin as failed, so the rounds are bounded. */
  async #reconcile(reconfigured: Set<string>, started: Set<Candidate>): Promise<Choice> {
    const { runtime, modules } = this.#parts;
    const incumbents = new Map(
      this.#roster.members.map(({ candidate }) => [candidate.id, candidate.source.name]),
    );
    for (;;) {
      const choice = this.#shelf.choose({ modules, incumbents });
      runtime.content.setLenient(choice.candidates.length > choice.runs.size);
      const stale = this.#roster.withDependents(
        (member) => reconfigured.has(member.candidate.id) || !isAsPlanned(member, choice),
      );
      reconfigured.clear();
      if (!stale.length && this.#roster.members.length === choice.runs.size) return choice;

      runtime.hold.extendTo(stale.map(({ candidate }) => candidate.id));
      await this.#roster.stop(stale);
      for (const { candidate, instance } of await this.#roster.startWave(choice, modules.length)) {
        started.add(candidate);
        if (instance.scope.hasMigrated) this.#shelf.commitTo(candidate.source);
      }
    }
  }

  #tidy({ candidates, runs }: Choice): void {
    const { runtime, outbox } = this.#parts;
    const bySource = new Map<PluginSource, Candidate[]>();
    for (const each of this.#shelf.candidates)
      bySource.set(each.source, [...(bySource.get(each.source) ?? []), each]);
    for (const [source, own] of bySource) {
      if (own.every((each) => runs.has(each))) this.#shelf.commitTo(source);
      else if (own.every(({ rejection, failure }) => rejection ?? failure)) source.dispose?.();
    }

    // A plugin that did not compile has no known id, so while any is down nobody is taken to be gone.
    const runningIds = new Set([...this.#parts.modules, ...runs.keys()].map(({ id }) => id));
    outbox.forgetLapsed((ownerId) => runningIds.has(ownerId) || candidates.length === runs.size);

    const problems = [
      ...runtime.settings.forAbsentPlugins(candidates.map(({ id }) => id)),
      ...runtime.content.warnings(),
    ];
    if (runtime.time.isRunning) problems.push(...runtime.content.problems());
    const warnings = new Set(problems.map(formatProblem));
    for (const message of warnings)
      if (!this.#warnings.has(message))
        runtime.host.log({ level: 'warn', module: 'core', message });
    this.#warnings = warnings;
  }
}

function isAsPlanned({ candidate, links }: Member, { runs }: Choice): boolean {
  const planned = runs.get(candidate);
  return planned?.length === links.length && planned.every((link, index) => link === links[index]);
}
