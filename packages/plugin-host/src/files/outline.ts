import type { Path, Problem } from '@applejack/core';
import { isMap, isNode, isScalar, isSeq, type LineCounter } from 'yaml';

interface Part {
  readonly line: number;
  readonly spelling?: string;
  readonly parts: Map<string, Part>;
}

/** Where each part of a YAML document is, and which keys are repeated. The parser's own check is quadratic. */
export class Outline {
  readonly repeats: Omit<Problem, 'file'>[] = [];
  readonly #lines: LineCounter;
  readonly #root: Part;

  constructor(contents: unknown, lines: LineCounter) {
    this.#lines = lines;
    this.#root = this.#partFor(contents, contents);
  }

  lineOf(path: Path): number {
    let part = this.#root;
    for (const key of path) {
      const inner = part.parts.get(String(key));
      if (!inner) break;
      part = inner;
    }
    return part.line;
  }

  spellingOf(path: Path): string | undefined {
    return path.reduce<Part | undefined>((part, key) => part?.parts.get(String(key)), this.#root)
      ?.spelling;
  }

  #partFor(start: unknown, node: unknown): Part {
    const { line } = this.#lines.linePos(isNode(start) ? (start.range?.[0] ?? 0) : 0);
    const parts = new Map<string, Part>();
    if (isSeq(node)) {
      for (const [index, item] of node.items.entries())
        parts.set(String(index), this.#partFor(item, item));
    } else if (isMap(node)) {
      for (const { key, value } of node.items) {
        const name = String(isScalar(key) ? key.value : key);
        const [first, part] = [parts.get(name), this.#partFor(key, value)];
        if (first)
          this.repeats.push({
            line: part.line,
            message: `"${name}" is already given on line ${first.line}`,
          });
        else parts.set(name, part);
      }
    }
    return { line, parts, spelling: spellingOf(node) };
  }
}

function spellingOf(node: unknown): string | undefined {
  if (!isScalar(node)) return undefined;
  if (typeof node.value === 'number') return node.source;
  const comment = node.value === null && !node.source && (node.commentBefore ?? node.comment);
  return comment ? `#${comment.split('\n', 1).join('')}` : undefined;
}
