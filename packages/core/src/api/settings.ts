import type { z } from 'zod';
import type { Frozen } from '../values/json.ts';

/** The section of the town's settings that belongs to one module or plugin. */
export interface ConfigDefinition<S extends z.ZodType = z.ZodType> {
  /** The id of the module or plugin. */
  readonly name: string;
  readonly schema: S;
}

/** The settings that `context.load` returns for a definition. */
export type ConfigOf<D extends ConfigDefinition> = Frozen<z.output<D['schema']>>;

/** Defines a section of settings. Give each setting a default, since the section may be absent. */
export function defineConfig<S extends z.ZodType>(
  definition: ConfigDefinition<S>,
): ConfigDefinition<S> {
  return Object.freeze({ ...definition });
}
