import type { Dependent } from './game-module.ts';

/** Why a set of modules has no boot order. */
export type ModuleDependencyFailureKind =
  'MissingDependency' | 'DuplicateId' | 'ModuleDependsOnPlugin' | 'Cycle';

/** A set of modules that has no boot order. */
export class ModuleDependencyError extends Error {
  override readonly name = 'ModuleDependencyError';
  readonly kind: ModuleDependencyFailureKind;
  /** The declaring module first. For a cycle, its members in order. */
  readonly involvedIds: readonly string[];

  private constructor(kind: ModuleDependencyFailureKind, involvedIds: string[], message: string) {
    super(message);
    this.kind = kind;
    this.involvedIds = involvedIds;
  }

  static missingDependency(module: Dependent, missingId: string): ModuleDependencyError {
    return new this(
      'MissingDependency',
      [module.id, missingId],
      `${module.id} depends on ${missingId}, which is not there. Add ${missingId}, or drop the dependency.`,
    );
  }

  static duplicateId(first: Dependent, second: Dependent): ModuleDependencyError {
    return new this(
      'DuplicateId',
      [first.id],
      `"${first.name}" and "${second.name}" both have the id ${first.id}. Change one id, or remove one.`,
    );
  }

  static moduleDependsOnPlugin(module: Dependent, plugin: Dependent): ModuleDependencyError {
    return new this(
      'ModuleDependsOnPlugin',
      [module.id, plugin.id],
      `The module ${module.id} depends on the plugin ${plugin.id}. ` +
        'Give the module a registry or an event for the plugin to use instead.',
    );
  }

  static cycle(ids: string[]): ModuleDependencyError {
    return new this(
      'Cycle',
      ids,
      `These depend on each other in a cycle: ${[...ids, ids[0]].join(' -> ')}. ` +
        'Replace one dependency with an event or a registry.',
    );
  }
}
