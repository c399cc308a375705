import { formatProblem } from '../values/bad-input.ts';
import type { Outbox } from '../state/events/outbox.ts';
import type { Subscriptions } from '../state/events/subscriptions.ts';
import type { Runtime } from '../boot/runtime.ts';
import type { Dependent } from '../api/game-module.ts';
import type { ModuleInstance } from '../runtime/module-instance.ts';
import type { AbsentGuards } from './absent-guards.ts';
import { inspect, type Candidate } from './candidate.ts';
import type { Catalog } from './catalog.ts';
import { backUpFor, tryMigrations } from './migrations.ts';
import { Roster, type Member } from './running-plugins.ts';
import { Shelf, type Choice, type Version } from './versions.ts';
import type { PluginChanges, PluginOptions, PluginSource } from './source.ts';
import { serveSwitches } from './switches.ts';

interface Parts {
  readonly runtime: Runtime;
  readonly catalog: Catalog;
  readonly absentGuards: AbsentGuards;
  readonly outbox: Outbox;
  readonly subscriptions: Subscriptions;
  readonly modules: readonly Dependent[];
}

/** Brings the running plugins into line with the installed ones, one change at a time. */
export class Supervisor {
  readonly #parts: Parts;
  readonly #reservedIds: ReadonlySet<string>;
  readonly #shelf = new Shelf();
  readonly #roster: Roster;
  readonly #switchedOff: () => ReadonlySet<string>;
  #queue: Promise<unknown> = Promise.resolve();
  #isStopped = false;
  #warnings = new Set<string>();

  constructor(parts: Parts, { reservedIds = [], stageDeadlineMs = 5_000 }: PluginOptions) {
    this.#parts = parts;
    this.#reservedIds = new Set(['host', ...reservedIds, ...parts.modules.map(({ id }) => id)]);
    const { runtime, catalog } = parts;
    // The wave is the kernel's own work, whichever plugin's callback was running.
    const applySoon = (): void => runtime.attribution.leave(() => void this.apply({}));
    this.#roster = new Roster(runtime, stageDeadlineMs, applySoon);
    this.#switchedOff = serveSwitches(runtime, catalog.asService(), (id) => {
      for (const each of this.#shelf.candidates) if (each.id === id) giveAnotherTry(each);
      applySoon();
    });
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
    const { absentGuards, catalog, runtime } = this.#parts;
    const started = new Set<Candidate>();
    try {
      const known = new Set(this.#shelf.candidates.map(({ source }) => source.name));
      const newSources = new Set(
        changes.changed?.map(({ name }) => name).filter((name) => !known.has(name)),
      );
      const choice = await this.#reconcile(this.#shelve(changes), newSources, started);
      catalog.record(choice, started, (candidate) => absentGuards.guardedBy(candidate));
      this.#tidy(choice, started);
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
    for (const source of changed)
      this.#shelf.put(this.#versionOf(source), (each) => this.#roster.has(each));

    const touched = new Set([...idsBefore, ...idsInChange(), ...reconfigured]);
    for (const candidate of this.#shelf.candidates) {
      const { id, needs, wants } = candidate;
      if (reconfigured.has(id) && candidate.instantiate) candidate.failure = undefined;
      else if ([...needs, ...wants].some((each) => touched.has(each))) giveAnotherTry(candidate);
      if (!this.#roster.has(candidate) && names.has(candidate.source.name))
        candidate.failure ??= tryMigrations(this.#parts.runtime, candidate);
    }
    return reconfigured;
  }

  #versionOf(source: PluginSource): Version {
    return { source, candidates: inspect(source, this.#reservedIds) };
  }

  /** Each round that does not end it has marked a plugin as failed or readied one, so the rounds are bounded. */
  async #reconcile(
    reconfigured: Set<string>,
    newSources: ReadonlySet<string>,
    started: Set<Candidate>,
  ): Promise<Choice> {
    const { runtime, modules } = this.#parts;
    const incumbents = new Map(
      this.#roster.members.map(({ candidate }) => [candidate.id, candidate.source.name]),
    );
    for (;;) {
      const choice = this.#shelf.choose({ modules, incumbents, switchedOff: this.#switchedOff() });
      if (await this.#shelf.fetchLastGood(choice, (source) => this.#versionOf(source))) continue;
      const starting = [...choice.runs.keys()].filter((each) => !this.#roster.has(each));
      if (!(await backUpFor(runtime, starting))) continue;

      this.#parts.absentGuards.follow(choice, newSources);
      runtime.content.setLenient(choice.candidates.length > choice.runs.size);
      const stale = this.#roster.withDependents(
        (member) => reconfigured.has(member.candidate.id) || !isAsPlanned(member, choice),
      );
      reconfigured.clear();
      if (!stale.length && this.#roster.members.length === choice.runs.size) return choice;

      this.#hold(stale, starting);
      await this.#roster.stop(stale);
      for (const { candidate, instance } of await this.#roster.startWave(choice, modules.length)) {
        started.add(candidate);
        if (instance.scope.hasMigrated) this.#shelf.commitTo(candidate.source);
      }
    }
  }

  #hold(stopping: readonly Member[], starting: readonly Candidate[]): void {
    const { runtime, subscriptions } = this.#parts;
    const scopes = stopping.map(({ instance }) => instance.scope);
    const staysTotal = scopes.some(({ hasHooks }) => hasHooks);
    runtime.hold.extendTo(
      [...scopes, ...starting].map(({ id }) => id),
      staysTotal,
    );
    for (const { event, canStop, scope } of scopes.flatMap((each) => subscriptions.of(each)))
      if (canStop) runtime.hold.guard(event, scope);
  }

  #tidy({ candidates, runs }: Choice, started: ReadonlySet<Candidate>): void {
    const { runtime, outbox, subscriptions } = this.#parts;
    for (const { scope } of this.instances) subscriptions.rememberGuardsOf(scope);
    runtime.tables.keepBackupsOf(this.instances.map(({ scope }) => scope.origin));

    const bySource = new Map<PluginSource, Candidate[]>();
    for (const each of this.#shelf.candidates)
      bySource.set(each.source, [...(bySource.get(each.source) ?? []), each]);
    for (const [source, own] of bySource) {
      if (own.every((each) => runs.has(each))) {
        this.#shelf.commitTo(source);
        if (own.some((each) => started.has(each))) source.onLoaded?.();
      } else if (own.every(({ rejection, failure }) => rejection ?? failure)) source.dispose?.();
    }

    // A plugin that did not compile has no known id, so while any is down nobody is taken to be gone.
    const runningIds = new Set([...this.#parts.modules, ...runs.keys()].map(({ id }) => id));
    outbox.settle((ownerId) => runningIds.has(ownerId) || candidates.length === runs.size);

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

/** A plugin that stopped the server stays down until its own files or settings change. */
function giveAnotherTry(candidate: Candidate): void {
  if (candidate.failure !== candidate.source.quarantined?.reason) candidate.failure = undefined;
}
