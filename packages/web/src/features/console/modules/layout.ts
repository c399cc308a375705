import type { Part } from '@applejack/console/contract';

export const NODE = { width: 128, height: 38 };
export const STEP = { x: 134, y: 66 };
const MOST_A_ROW = 7;
/** A part that is drawn narrower than this is hard to read. */
const LEAST_PIXELS = 105;

export interface Node {
  readonly part: Part;
  readonly x: number;
  readonly y: number;
}

export interface Edge {
  readonly from: Node;
  readonly to: Node;
  readonly isOptional: boolean;
  /** Other edges lead the same way. */
  readonly isImplied: boolean;
}

/** Puts each part below all that it depends on. Plugins that were refused for a cycle get a place too. */
export function layOut(
  parts: readonly Part[],
  roomPixels: number,
): {
  nodes: Node[];
  edges: Edge[];
  width: number;
  height: number;
} {
  // Reversed, so that of two with one id the one that runs is found.
  const byId = new Map(parts.toReversed().map((part) => [part.id, part]));
  const needsOf = (part: Part): Part[] => {
    const declared = [...part.dependsOn, ...part.optionalDependsOn];
    const ids = new Set(part.id === 'core' ? [] : ['core', ...declared]);
    return [...ids].flatMap((id) => byId.get(id) ?? []);
  };

  const known = new Map<Part, { depth: number; above: Set<Part> }>();
  function standingOf(part: Part): { depth: number; above: Set<Part> } {
    const found = known.get(part);
    if (found) return found;
    const standing = { depth: 0, above: new Set<Part>() };
    known.set(part, standing);
    for (const need of needsOf(part)) {
      const { depth, above } = standingOf(need);
      standing.depth = Math.max(standing.depth, depth + 1);
      for (const each of [need, ...above]) standing.above.add(each);
    }
    return standing;
  }

  const layers: Part[][] = [];
  for (const part of parts) (layers[standingOf(part).depth] ??= []).push(part);
  const fitting = Math.max(2, Math.floor(roomPixels / LEAST_PIXELS));
  const widest = Math.min(
    MOST_A_ROW,
    fitting,
    Math.max(4, ...layers.flatMap(({ length }) => length)),
  );
  const width = widest * STEP.x;

  const nodes = new Map<Part, Node>();
  const directOf = (part: Part): Part[] =>
    needsOf(part).filter(
      (need, _, all) => !all.some((other) => other !== need && standingOf(other).above.has(need)),
    );
  const pull = (part: Part): number =>
    directOf(part).reduce((sum, need, _, all) => sum + (nodes.get(need)?.x ?? 0) / all.length, 0);
  let rowCount = 0;
  for (const layer of layers.filter(Boolean)) {
    const sorted = layer.toSorted((a, b) => pull(a) - pull(b));
    for (let start = 0; start < sorted.length; start += widest, rowCount++) {
      const row = sorted.slice(start, start + widest);
      for (const [index, part] of row.entries())
        nodes.set(part, {
          part,
          x: (width * (index + 0.5)) / row.length,
          y: (rowCount + 0.5) * STEP.y,
        });
    }
  }

  const edges = [...nodes.values()].flatMap((from) =>
    needsOf(from.part).flatMap((need) => {
      const to = nodes.get(need);
      const isOptional = from.part.optionalDependsOn.includes(need.id);
      return to ? { from, to, isOptional, isImplied: !directOf(from.part).includes(need) } : [];
    }),
  );
  return {
    nodes: parts.flatMap((part) => nodes.get(part) ?? []),
    edges,
    width,
    height: rowCount * STEP.y,
  };
}
