import type { Declared } from '../api/game-module.ts';
import type { AssetLibrary } from '../features/assets.ts';
import type { Catalogues } from '../features/catalogues.ts';
import type { ContentLibrary } from '../features/content/library.ts';
import type { Settings } from '../features/settings.ts';
import {
  BOOT_STAGES,
  ModuleInstance,
  ModuleStageError,
  type BootStage,
  type InstanceParts,
} from '../runtime/module-instance.ts';
import { BackupNeeded } from '../state/tables/tables.ts';
import { BadInput } from '../values/bad-input.ts';
import { explain, type Candidate } from './candidate.ts';
import { MAX_FAULTS_A_MINUTE, faultBudget } from './fault-budget.ts';
import type { Plan } from './plan.ts';

export interface RunningPlugin {
  readonly candidate: Candidate;
  readonly links: readonly Candidate[];
  readonly instance: ModuleInstance;
}

export interface PluginParts extends InstanceParts {
  readonly assets: AssetLibrary;
  readonly content: ContentLibrary;
  readonly messages: Catalogues;
  readonly settings: Settings;
}

/** The plugins that are running or booting, in the order in which they started. */
export class RunningPlugins {
  readonly #parts: PluginParts;
  readonly #stageDeadlineMs: number;
  readonly #onQuarantine: () => void;
  #members: RunningPlugin[] = [];

  /** `onQuarantine` is called when a running plugin has been marked as failed. */
  constructor(parts: PluginParts, stageDeadlineMs: number, onQuarantine: () => void) {
    this.#onQuarantine = onQuarantine;
    this.#parts = parts;
    this.#stageDeadlineMs = stageDeadlineMs;
  }

  get members(): readonly RunningPlugin[] {
    return this.#members;
  }

  has(candidate: Candidate): boolean {
    return this.#members.some((member) => member.candidate === candidate);
  }

  /** The plugins that match, and all that booted after one of those because they declared it. */
  withDependents(matches: (member: RunningPlugin) => boolean): RunningPlugin[] {
    const found = new Map<Candidate, RunningPlugin>();
    for (const member of this.#members) {
      if (matches(member) || member.links.some((link) => found.has(link)))
        found.set(member.candidate, member);
    }
    return [...found.values()];
  }

  /** Dependents first. */
  async stop(members: readonly RunningPlugin[]): Promise<void> {
    for (const member of members.toReversed()) {
      await member.instance.stop();
      this.#members = this.#members.filter((other) => other !== member);
    }
  }

  /**
   * A wave is the plugins that start together. This boots, stage by stage, those of the plan that are not running. One that fails is marked, and is
   * stopped at once with its dependents. Gives all that entered the wave.
   */
  async startWave(plan: Plan, firstRank: number): Promise<RunningPlugin[]> {
    const wave: RunningPlugin[] = [];
    for (const [index, [candidate, links]] of [...plan.runs].entries()) {
      const running = this.#members.find((member) => member.candidate === candidate);
      if (running) running.instance.scope.rank = firstRank + index;
      else if (links.every((link) => this.has(link)))
        wave.push(...this.#add(candidate, links, firstRank + index));
    }
    for (const stage of BOOT_STAGES) {
      if (stage === 'ready') {
        for (const member of wave)
          await this.#attempt(member, 'initialize', () => this.#checkContent(member));
        for (const { instance } of wave) instance.scope.markReady();
      }
      for (const member of wave) await this.#attempt(member, stage, () => this.#run(member, stage));
    }
    return wave;
  }

  #add(candidate: Candidate, links: readonly Candidate[], rank: number): RunningPlugin[] {
    try {
      const plugin = candidate.instantiate?.();
      if (!plugin) return [];
      const { id, displayName: name, needs, wants, source } = candidate;
      // A plugin can overwrite its own properties, so the kernel uses what it has checked.
      const declared: Declared = {
        id,
        name,
        isPlugin: true,
        dependsOn: [],
        dependsOnIds: needs,
        module: plugin,
      };
      const instance = new ModuleInstance(this.#parts, declared, {
        rank,
        deadlineMs: this.#stageDeadlineMs,
        optionalIds: wants,
        origin: source,
        onFailedOthers: this.#faultCounter(candidate),
      });
      const member = { candidate, links, instance };
      this.#members.push(member);
      return [member];
    } catch (error) {
      candidate.failure = `Its constructor threw. ${explain(candidate.source, error)}`;
      return [];
    }
  }

  #faultCounter(candidate: Candidate): (what: string, error: Error) => void {
    const isLastFault = faultBudget(this.#parts.host.clock);
    return (what, error) => {
      if (!isLastFault()) return;
      candidate.failure =
        `It was quarantined, since its bugs failed ${MAX_FAULTS_A_MINUTE} actions of other code within a minute. ` +
        `The last: ${what}. ${explain(candidate.source, error)}`;
      this.#onQuarantine();
    };
  }

  async #run({ candidate: { source }, instance }: RunningPlugin, stage: BootStage): Promise<void> {
    const hasFiles =
      this.#members.find(({ candidate }) => candidate.source === source)?.instance === instance;
    if (stage === 'configure') this.#parts.assets.add(instance.scope, source.assets);
    if (stage === 'configure' && hasFiles) {
      this.#parts.messages.add(instance.scope, source.catalogues ?? []);
      if (source.content?.length) this.#parts.content.addLayer(instance.scope, source.content);
    }
    await instance.run(stage);
  }

  #checkContent({ instance: { scope } }: RunningPlugin): Promise<void> {
    const { content, settings } = this.#parts;
    const problems = [
      ...(content.isLenient ? [] : settings.dangling(scope, (kind) => content.writtenIds(kind))),
      ...content.problems().filter((problem) => problem.scope === scope),
    ];
    return problems.length ? Promise.reject(new BadInput(problems)) : Promise.resolve();
  }

  async #attempt(
    member: RunningPlugin,
    stage: BootStage,
    step: () => Promise<void>,
  ): Promise<void> {
    const { candidate, instance } = member;
    if (instance.scope.isClosed) return;
    try {
      await step();
    } catch (error) {
      const cause = error instanceof ModuleStageError ? error.cause : error;
      if (cause instanceof BackupNeeded)
        candidate.lateTables = [...(candidate.lateTables ?? []), cause.table];
      else
        candidate.failure = `${candidate.id} failed in ${stage}. ${explain(candidate.source, cause)}`;
      await this.stop(this.withDependents((other) => other === member));
    }
  }
}
