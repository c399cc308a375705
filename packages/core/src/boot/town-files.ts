import type { Asset } from '../features/assets.ts';
import type { Catalogue } from '../features/catalogues.ts';
import { Scope } from '../runtime/scope.ts';
import { BadInput, formatProblem, type Problem } from '../values/bad-input.ts';
import type { SourceDocument } from '../values/documents/document.ts';
import type { Runtime } from './runtime.ts';

/** A town's own content, translations, pictures and sounds. */
export interface TownFiles {
  readonly content?: readonly SourceDocument[];
  readonly catalogues?: readonly Catalogue[];
  readonly assets?: readonly Asset[];
}

export function hostScope(): Scope {
  return new Scope({ id: 'host', role: 'host', dependsOnIds: [], rank: Number.MAX_SAFE_INTEGER });
}

/** Holds the town's files, and swaps them for others whole or not at all. */
export class TownLayer {
  readonly #runtime: Runtime;
  readonly #modules: readonly Scope[];
  #scope = hostScope();
  #files: TownFiles = {};

  constructor(runtime: Runtime, modules: readonly Scope[]) {
    this.#runtime = runtime;
    this.#modules = modules;
  }

  /** Only translations are checked here, since the kinds of content may not have been provided yet. */
  install(files: TownFiles): void {
    this.#scope.close();
    this.#scope = hostScope();
    this.#files = files;
    this.#runtime.assets.add(this.#scope, files.assets);
    this.#runtime.content.addLayer(this.#scope, files.content ?? []);
    this.#runtime.messages.add(this.#scope, files.catalogues ?? []);
  }

  /** Throws `BadInput` with every problem of the content, and of the settings that name content. */
  check(excused: ReadonlySet<string> = new Set()): void {
    const problems = this.#problems().filter((problem) => !excused.has(formatProblem(problem)));
    if (problems.length)
      throw new BadInput(problems.map(({ file, line, message }) => ({ file, line, message })));
  }

  /** A problem that a plugin's leaving has caused already is not held against the new files. */
  replace(files: TownFiles): void {
    const lastGood = this.#files;
    const standing = new Set(this.#problems().map(formatProblem));
    try {
      this.install(files);
      this.check(standing);
    } catch (error) {
      this.install(lastGood);
      throw error;
    }
  }

  #problems(): Problem[] {
    const { content, settings } = this.#runtime;
    const dangling = (scope: Scope): Problem[] =>
      settings.dangling(scope, (kind) => content.writtenIds(kind));
    return [...(content.isLenient ? [] : this.#modules.flatMap(dangling)), ...content.problems()];
  }
}
