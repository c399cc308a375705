import TinyQueue from 'tinyqueue';
import { ModuleDependencyError } from '../api/dependency-error.ts';
import { declaredIds, type Dependent } from '../api/game-module.ts';
import { compareText } from '../values/json.ts';

interface Node<M = Dependent> {
  readonly id: string;
  readonly module: M;
  readonly waitsFor: Set<Node<M>>;
  readonly dependents: Node<M>[];
}

const byId = (a: Node, b: Node): number => compareText(a.id, b.id);

/**
 * Orders modules so that each follows all that it depends on. Ties go by id, so the result, or the
 * `ModuleDependencyError`, does not depend on the order of the list.
 */
export function resolveBootOrder<M extends Dependent>(modules: readonly M[]): M[] {
  const nodes = buildGraph(modules);
  const free = new TinyQueue(
    nodes.filter(({ waitsFor }) => !waitsFor.size),
    byId,
  );
  const order: M[] = [];
  for (let node = free.pop(); node; node = free.pop()) {
    order.push(node.module);
    for (const dependent of node.dependents) {
      dependent.waitsFor.delete(node);
      if (!dependent.waitsFor.size) free.push(dependent);
    }
  }
  const stuck = nodes.find(({ waitsFor }) => waitsFor.size);
  if (stuck) throw ModuleDependencyError.cycle(cycleBehind(stuck));
  return order;
}

function buildGraph<M extends Dependent>(modules: readonly M[]): Node<M>[] {
  const nodes = modules
    .map((module): Node<M> => ({ id: module.id, module, waitsFor: new Set(), dependents: [] }))
    .sort(byId);
  const known = new Map<string, Node<M>>();
  for (const node of nodes) {
    const first = known.get(node.id);
    if (first) throw ModuleDependencyError.duplicateId(first.module, node.module);
    known.set(node.id, node);
  }
  for (const node of nodes) {
    for (const id of declaredIds(node.module)) {
      const dependency = known.get(id);
      if (!dependency) throw ModuleDependencyError.missingDependency(node.module, id);
      if (dependency.module.isPlugin && !node.module.isPlugin) {
        throw ModuleDependencyError.moduleDependsOnPlugin(node.module, dependency.module);
      }
      node.waitsFor.add(dependency);
      dependency.dependents.push(node);
    }
  }
  return nodes;
}

/** Every stuck node waits for another stuck one, so following them must lead to a cycle. */
function cycleBehind(start: Node): string[] {
  const trail = new Set<Node>();
  let node: Node | undefined = start;
  while (node && !trail.has(node)) {
    trail.add(node);
    [node] = node.waitsFor;
  }
  const ids = [...trail].map(({ id }) => id);
  return ids.slice(ids.findIndex((id) => id === node?.id));
}
