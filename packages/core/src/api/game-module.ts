import type { z } from 'zod';
import type { SourceDocument } from '../values/documents/document.ts';
import { isList, isRecord, type Frozen } from '../values/json.ts';
import type { BuiltInContent } from './content.ts';
import type { ServiceRegistry, ServiceResolver, ServiceToken } from './services.ts';
import type { ConfigDefinition } from './settings.ts';

/** What a module has in `configure`. No service can be resolved yet. */
export interface ConfigurationContext {
  /** Reads and checks the module's section of the town's settings. */
  load<S extends z.ZodType>(definition: ConfigDefinition<S>): Frozen<z.output<S>>;
  /** What the host supplied for one of this module's own ports, if it did. */
  getPort<T>(token: ServiceToken<T>): T | undefined;
}

/** A module's class. It declares its id, because a minifier changes class names. */
export interface ModuleClass {
  readonly id: string;
  /** Its section of the settings. It is checked before `configure`, and `resolve` gives its values. */
  readonly settings?: ConfigDefinition;
  /** Unlike what it adds with `content.add`, these are known while it is switched off, so a town may name them. */
  readonly content?: readonly BuiltInContent[];
  new (): GameModule;
}

/**
 * A unit of the game, with declared dependencies. Each stage finishes for every module, in
 * dependency order, before the next begins. A stage may be async, and has a deadline.
 */
export abstract class GameModule {
  /** For people to read. */
  abstract readonly name: string;

  /** The modules whose services this one may resolve. Core is implied. */
  readonly dependsOn: readonly ModuleClass[] = [];

  /** The class's `static readonly id`. It is also the namespace of all that the module defines. */
  get id(): string {
    const id: unknown = Reflect.get(this.constructor, 'id');
    if (typeof id === 'string') return id;
    throw new Error(`The module ${this.name} has no id. Give its class a static readonly id.`);
  }

  /** Dependencies whose class cannot be imported. */
  get dependsOnIds(): readonly string[] {
    return [];
  }

  get isPlugin(): boolean {
    return false;
  }

  /** Read settings. */
  configure(_context: ConfigurationContext): void | Promise<void> {}

  /** Provide services. Those of dependencies can be resolved already. */
  registerServices(_registry: ServiceRegistry, _resolver: ServiceResolver): void | Promise<void> {}

  /** Handle commands, provide views and subscribe. It is too early to publish. */
  initialize(_services: ServiceResolver): void | Promise<void> {}

  /** Every module has initialized, and events may be published. */
  ready(_services: ServiceResolver): void | Promise<void> {}

  /**
   * Runs in reverse order, so dependencies are still alive, and also after a stage that failed.
   * What was registered with core is released afterwards without help.
   */
  shutdown(_services: ServiceResolver): void | Promise<void> {}
}

/** What the dependency graph needs to know of a module. */
export type Dependent = Pick<GameModule, 'id' | 'name' | 'isPlugin' | 'dependsOn' | 'dependsOnIds'>;

/** The ids of all that a module declares, by class or by id. */
export function declaredIds(module: Dependent): string[] {
  const ids = module.dependsOn.map(({ id }) => id).concat(module.dependsOnIds);
  return ids.length > 1 ? [...new Set(ids)] : ids;
}

/** A module with what it declares, read once. Each is of its own class, which makes reading it slow. */
export interface Declared extends Dependent {
  readonly module: GameModule;
}

export function declarationOf(module: GameModule): Declared {
  const { id, name, isPlugin } = module;
  return { id, name, isPlugin, dependsOn: [], dependsOnIds: declaredIds(module), module };
}

/** A class's `content`, as files. A plugin may have a static field of that name for another purpose. */
export function builtInContentOf(Class: object, id: string): SourceDocument[] {
  const declared: unknown = Reflect.get(Class, 'content');
  return (isList(declared) ? declared : []).flatMap((each) =>
    isRecord(each) && isRecord(each.kind) && isRecord(each.entries)
      ? { file: `the code of ${id}`, value: { [String(each.kind.name)]: each.entries } }
      : [],
  );
}
