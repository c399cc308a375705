import type { z } from 'zod';
import type { Frozen } from '../values/json.ts';
import type { Release } from '../values/release.ts';
import { NoInput, type Call } from './commands.ts';
import type { ActorRule } from './permissions.ts';
import { defineService } from './services.ts';
import type { ViewDefinition } from './views.ts';

/** A question that takes time to answer. */
export interface QueryDefinition<
  I extends z.ZodType = z.ZodType,
  O extends z.ZodType = z.ZodType,
  A extends ActorRule = ActorRule,
> extends ViewDefinition<I, O, A> {
readonly description: string;
}

/** Defines a question that takes time to answer, such as a page of a history. It cannot be watched. */
export function defineQuery<
  O extends z.ZodType,
  I extends z.ZodType = typeof NoInput,
  A extends ActorRule = 'character',
>(
  definition: Omit<QueryDefinition<I, O, A>, 'input' | 'actor'> & { input?: I; actor?: A },
): QueryDefinition<NoInfer<I>, O, NoInfer<A>>;
export function defineQuery(
  definition: Omit<QueryDefinition, 'input' | 'actor'> & Partial<QueryDefinition>,
): QueryDefinition {
  const { input = NoInput, actor = 'character' } = definition;
  return Object.freeze({ ...definition, input, actor });
}

/** Where a module answers its queries. */
export interface Queries {
  /** The handler may read and wait, but not write. It has 30 seconds, and play goes on meanwhile. */
  handle<I extends z.ZodType, O extends z.ZodType, A extends ActorRule>(
    query: QueryDefinition<I, O, A>,
    handler: (call: Call<I, A>) => Promise<Frozen<z.input<O>>>,
  ): Release;
  list(): QueryDefinition[];
}

export const Queries = defineService<Queries>('Queries');
