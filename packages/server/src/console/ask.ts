import { Refusal, type QueryDefinition } from '@applejack/core';
import type { Kernel } from '@applejack/core/host';
import type { z } from 'zod';

/** Asks a query with every permission, for a caller whose own has been checked. */
export async function ask<I extends z.ZodType, O extends z.ZodType>(
  kernel: Pick<Kernel, 'query'>,
  query: QueryDefinition<I, O>,
  input: z.input<I>,
  locale?: string,
): Promise<z.output<O>> {
  const outcome = await kernel.query({ kind: 'system', id: 'server', locale }, query.name, input);
  if (!outcome.ok) throw new Refusal(outcome.code, outcome.message);
  return query.output.parse(outcome.value);
}
