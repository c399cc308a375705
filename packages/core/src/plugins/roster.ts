import { BadInput } from '../errors/bad-input.ts';
import type { Runtime } from '../kernel/runtime.ts';
import { declarationOf } from '../modules/game-module.ts';
import {
  BOOT_STAGES,
  ModuleInstance,
  ModuleStageError,
  type BootStage,
} from '../modules/instance.ts';
import { explain, type Candidate } from './candidate.ts';
import type { Plan } from './plan.ts';

export interface Member {
  readonly candidate: Candidate;
  readonly links: readonly Candidate[];
  readonly instance: ModuleInstance;
}

/** The plugins that are running or booting, in the order in which they started. */
export class Roster {
  readonly #runtime: Runtime;
  readonly #stageDeadlineMs: number;
  #members: Member[] = [];

  constructor(runtime: Runtime, stageDeadlineMs: number) {
    this.#runtime = runtime;
    this.#stageDeadlineMs = stageDeadlineMs;
  }

  get members(): readonly Member[] {
    return this.#members;
  }

  has(candidate: Candidate): boolean {
    return this.#members.some((member) => member.candidate === candidate);
  }

  /** The members that match, and all that booted after one of those because they declared it. */
  withDependents(matches: (member: Member) => boolean): Member[] {
    const found = new Map<Candidate, Member>();
    for (const member of this.#members) {
      if (matches(member) || member.links.some((link) => found.has(link)))
        found.set(member.candidate, member);
    }
    return [...found.values()];
  }

  /** Dependents first. */
  async stop(members: readonly Member[]): Promise<void> {
    for (const member of members.toReversed()) {
      await member.instance.stop();
      this.#members = this.#members.filter((other) => other !== member);
    }
  }

  /**
   * Boots, stage by stage, what the plan has and the roster lacks. One that fails is marked, and is
   * stopped at once with its dependents. Gives all that entered the wave.
   */
  async startWave(plan: Plan, firstRank: number): Promise<Member[]> {
    const wave: Member[] = [];
    for (const [index, [candidate, links]] of [...plan.runs].entries()) {
      const running = this.#members.find((member) => member.candidate === candidate);
      if (running) running.instance.scope.rank = firstRank + index;
      else if (links.every((link) => this.has(link)))
        wave.push(...this.#enlist(candidate, links, firstRank + index));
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

  #enlist(candidate: Candidate, links: readonly Candidate[], rank: number): Member[] {
    try {
      const plugin = candidate.instantiate?.();
      if (!plugin) return [];
      const terms = { rank, deadlineMs: this.#stageDeadlineMs, optionalIds: candidate.wants };
      const member = {
        candidate,
        links,
        instance: new ModuleInstance(this.#runtime, declarationOf(plugin), terms),
      };
      this.#members.push(member);
      return [member];
    } catch (error) {
      candidate.failure = `Its constructor threw. ${explain(candidate.source, error)}`;
      return [];
    }
  }

  async #run({ candidate: { source }, instance }: Member, stage: BootStage): Promise<void> {
    const hasFiles =
      this.#members.find(({ candidate }) => candidate.source === source)?.instance === instance;
    if (stage === 'configure' && hasFiles) {
      this.#runtime.messages.add(instance.scope, source.catalogues ?? []);
      if (source.content?.length) this.#runtime.content.addLayer(instance.scope, source.content);
    }
    await instance.run(stage);
  }

  #checkContent({ instance: { scope } }: Member): Promise<void> {
    const { content, settings } = this.#runtime;
    const problems = [
      ...(content.isLenient ? [] : settings.dangling(scope, (kind) => content.writtenIds(kind))),
      ...content.problems().filter((problem) => problem.scope === scope),
    ];
    return problems.length ? Promise.reject(new BadInput(problems)) : Promise.resolve();
  }

  async #attempt(member: Member, stage: BootStage, step: () => Promise<void>): Promise<void> {
    const { candidate, instance } = member;
    if (instance.scope.isClosed) return;
    try {
      await step();
    } catch (error) {
      const cause = error instanceof ModuleStageError ? error.cause : error;
      candidate.failure = `${candidate.id} failed in ${stage}. ${explain(candidate.source, cause)}`;
      await this.stop(this.withDependents((other) => other === member));
    }
  }
}
