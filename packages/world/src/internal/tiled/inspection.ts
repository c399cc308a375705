import { BadInput, problemAt, type Path, type Problem, type SourceDocument } from '@applejack/core';
import type { z } from 'zod';
import type { TiledMap } from './format.ts';
import { complaintAbout } from './properties.ts';

const MAX_PROBLEMS = 50;

type Warn = (warning: Problem) => void;

/** Collects what is wrong with one file, so that its owner hears of it all at once. */
export class Inspection {
  readonly #document: SourceDocument;
  readonly #warn: Warn;
  readonly #problems: Problem[];

  constructor(document: SourceDocument, warn: Warn, problems: Problem[] = []) {
    this.#document = document;
    this.#warn = warn;
    this.#problems = problems;
  }

  /** For a file that this one names. Its problems join these. */
  of(document: SourceDocument): Inspection {
    return new Inspection(document, this.#warn, this.#problems);
  }

  get hasProblems(): boolean {
    return this.#problems.length > 0;
  }

  problem(path: Path, message: string): void {
    if (this.#problems.length >= MAX_PROBLEMS) return;
    this.#problems.push(problemAt(this.#document, path, message));
  }

  warning(path: Path, message: string): void {
    this.#warn(problemAt(this.#document, path, message));
  }

  /** For a problem that makes reading on pointless or costly. */
  refuse(path: Path, message: string): never {
    this.problem(path, message);
    throw this.toError();
  }

  /** Gives `undefined` if the part does not fit. Tiled saves much that is of no concern here. */
  parse<T>(path: Path, part: unknown, schema: z.ZodType<T>): T | undefined {
    const { data, error } = schema.safeParse(part);
    for (const issue of error?.issues ?? []) this.problem([...path, ...issue.path], issue.message);
    return data;
  }

  /** The value of a custom property, if it is set and fits. Tiled saves one that was left blank as empty text. */
  property<T>(
    path: Path,
    { properties }: Pick<TiledMap, 'properties'>,
    name: string,
    schema: z.ZodType<T>,
  ): T | undefined {
    const index = properties.findIndex((property) => property.name === name);
    const property = properties[index];
    if (!property || property.value === '') return undefined;
    const valuePath = [...path, 'properties', index, 'value'];
    const complaint = complaintAbout(property);
    if (!complaint) return this.parse(valuePath, property.value, schema);
    this.problem(valuePath, `"${name}" ${complaint}`);
    return undefined;
  }

  toError(): BadInput {
    return new BadInput(this.#problems);
  }
}
