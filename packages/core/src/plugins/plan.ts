import { ModuleDependencyError } from '../api/dependency-error.ts';
import type { Dependent } from '../api/game-module.ts';
import { resolveBootOrder } from '../runtime/boot-order.ts';
import type { Candidate } from './candidate.ts';

/** Which plugins should run, and why each of the others should not. */
export interface Plan {
  /** In boot order, each with the plugins that it will boot after. */
  readonly runs: ReadonlyMap<Candidate, readonly Candidate[]>;
  readonly disabled: ReadonlyMap<Candidate, string>;
}

export interface Setting {
  readonly modules: readonly Dependent[];
  /** The source that each running id came from. A newcomer with that id does not unseat it. */
  readonly incumbents: ReadonlyMap<string, string>;
  readonly switchedOff: ReadonlySet<string>;
}

export const SWITCHED_OFF = 'Staff have switched it off.';

/** Resolves the graph again and again, each time without the plugins that spoiled it. */
export function makePlan(candidates: readonly Candidate[], setting: Setting): Plan {
  const { modules, incumbents, switchedOff } = setting;
  const disabled = new Map<Candidate, string>();
  for (const candidate of candidates)
    if (candidate.rejection) disabled.set(candidate, candidate.rejection);
  disableDuplicates(
    candidates.filter(({ rejection }) => !rejection),
    incumbents,
    disabled,
  );
  for (const candidate of candidates)
    if (switchedOff.has(candidate.id)) disabled.set(candidate, SWITCHED_OFF);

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
      return { runs: new Map(order.map((each) => [each, linksOf(each)])), disabled };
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
  incumbents: Setting['incumbents'],
  disabled: Map<Candidate, string>,
): void {
  const byId = new Map<string, Candidate[]>();
  for (const candidate of candidates)
    byId.set(candidate.id, [...(byId.get(candidate.id) ?? []), candidate]);
  for (const [id, rivals] of byId) {
    const seated = rivals.filter(({ source }) => source.name === incumbents.get(id));
    const places = rivals.map(({ source }) => source.name).join(' and ');
    for (const rival of rivals) {
      if (rivals.length === 1 || (seated.length === 1 && seated[0] === rival)) continue;
      disabled.set(
        rival,
        `The id ${id} is a duplicate: ${places} both have it. Change one id, or remove one.`,
      );
    }
  }
}
