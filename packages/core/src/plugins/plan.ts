import { ModuleDependencyError } from '../api/dependency-error.ts';
import type { Dependent, ModuleClass } from '../api/game-module.ts';
import { resolveBootOrder } from '../runtime/boot-order.ts';
import type { Candidate } from './candidate.ts';

/** Which plugins should run, and why each of the others should not. */
export interface Plan {
  /** In boot order, each with the plugins that it will boot after. */
  readonly runs: ReadonlyMap<Candidate, readonly Candidate[]>;
  readonly disabled: ReadonlyMap<Candidate, string>;
  /** Those of the disabled that are switched off themselves. */
  readonly switchedOff: ReadonlySet<Candidate>;
  /** Those, and the ones that need one of them or a module that is switched off. That is no fault. */
  readonly off: ReadonlySet<Candidate>;
}

export interface PlanInput {
  readonly modules: readonly Dependent[];
  /** The source that each running id came from. A new source with that id does not replace it. */
  readonly runningSources: ReadonlyMap<string, string>;
  readonly disabledModules: readonly ModuleClass[];
  /** By id, why each plugin is switched off. */
  readonly switches: ReadonlyMap<string, string>;
}

/** Resolves the graph again and again, each time without the plugins that broke it. */
export function makePlan(candidates: readonly Candidate[], input: PlanInput): Plan {
  const { modules, disabledModules, runningSources, switches } = input;
  const disabled = new Map<Candidate, string>();
  for (const candidate of candidates)
    if (candidate.rejection) disabled.set(candidate, candidate.rejection);
  disableDuplicates(
    candidates.filter(({ rejection }) => !rejection),
    runningSources,
    disabled,
  );
  const switchedOff = new Set(candidates.filter(({ id }) => switches.has(id)));
  const off = new Set<Candidate>();
  for (const candidate of candidates) {
    const moduleId = candidate.needs.find((id) => disabledModules.some((each) => each.id === id));
    const reason =
      switches.get(candidate.id) ??
      (moduleId && `It needs the module ${moduleId}, which is switched off.`);
    if (!reason) continue;
    disabled.set(candidate, reason);
    off.add(candidate);
  }

  const viable = new Map(
    candidates
      .filter((each) => !disabled.has(each) && !each.failure)
      .map((each) => [each.id, each]),
  );
  const linksOf = ({ needs, wants }: Candidate): Candidate[] =>
    [...needs, ...wants].flatMap((id) => viable.get(id) ?? []);
  const rootCauses = new Map<string, string>();

  for (;;) {
    try {
      const nodes = [...viable.values()].map(({ id, displayName, needs, wants }): Dependent => ({
        id,
        name: displayName,
        isPlugin: true,
        dependsOn: [],
        dependsOnIds: [...needs, ...wants.filter((wanted) => viable.has(wanted))],
      }));
      const order = resolveBootOrder(nodes.length ? [...modules, ...nodes] : []).flatMap(
        ({ id }) => viable.get(id) ?? [],
      );
      return {
        runs: new Map(order.map((each) => [each, linksOf(each)])),
        disabled,
        switchedOff,
        off,
      };
    } catch (error) {
      if (!(error instanceof ModuleDependencyError) || error.kind === 'ModuleDependsOnPlugin')
        throw error;
      const offending = error.involvedIds.flatMap((id) => viable.get(id) ?? []);
      if (!offending.length) throw error;
      const downId = error.kind === 'MissingDependency' ? error.involvedIds[1] : undefined;
      const root = candidates.find(({ id }) => id === (rootCauses.get(downId ?? '') ?? downId));
      for (const candidate of offending) {
        viable.delete(candidate.id);
        if (root) rootCauses.set(candidate.id, root.id);
        if (root && off.has(root)) off.add(candidate);
        disabled.set(candidate, root ? cascade(downId, root, disabled.get(root)) : error.message);
      }
    }
  }
}

function cascade(
  neededId: string | undefined,
  root: Candidate,
  whyDisabled: string | undefined,
): string {
  const chain =
    neededId === undefined || neededId === root.id
      ? root.id
      : `${neededId}, which waits for ${root.id}`;
  return `It needs ${chain}, which ${whyDisabled ? 'is disabled' : 'failed'}. ${whyDisabled ?? root.failure ?? ''}`;
}

function disableDuplicates(
  candidates: readonly Candidate[],
  runningSources: PlanInput['runningSources'],
  disabled: Map<Candidate, string>,
): void {
  const byId = new Map<string, Candidate[]>();
  for (const candidate of candidates)
    byId.set(candidate.id, [...(byId.get(candidate.id) ?? []), candidate]);
  for (const [id, sameId] of byId) {
    const running = sameId.filter(({ source }) => source.name === runningSources.get(id));
    const places = sameId.map(({ source }) => source.name).join(' and ');
    for (const each of sameId) {
      if (sameId.length === 1 || (running.length === 1 && running[0] === each)) continue;
      disabled.set(
        each,
        `The id ${id} is a duplicate: ${places} both have it. Change one id, or remove one.`,
      );
    }
  }
}
