import { Refusal, type Actor } from '@applejack/core';
import {
  ItemTraceQuery,
  MoneyTraceQuery,
  TraceQuery,
  Traces,
  TracesQuery,
  type TraceContext,
} from '../contract.ts';
import type { Deps } from './deps.ts';
import type { RequireHost } from './host.ts';
import { NoTrace } from './messages.ts';

/** Hands each question to whoever registered that kind of trace. */
export function serveTraces({ queries, registries }: Deps, host: RequireHost): void {
  const traces = registries.open(Traces);
  const contextOf = ({ locale }: Actor): TraceContext => ({
    locale,
    searchJournal: (search) => host().searchJournal(search),
  });

  queries.handle(TracesQuery, () =>
    Promise.resolve({ kinds: traces.all().map(({ kind }) => kind) }),
  );

  queries.handle(MoneyTraceQuery, ({ actor, input }) => {
    const trace = traces.get('money');
    if (trace?.kind !== 'money') throw new Refusal(NoTrace({ kind: 'money' }));
    return trace.follow(input, contextOf(actor));
  });

  queries.handle(ItemTraceQuery, ({ actor, input }) => {
    const trace = traces.get('item');
    if (trace?.kind !== 'item') throw new Refusal(NoTrace({ kind: 'item' }));
    return trace.follow(input, contextOf(actor));
  });

  queries.handle(TraceQuery, ({ actor, input }) => {
    const trace = traces.get(input.kind);
    if (!trace || trace.kind === 'money' || trace.kind === 'item')
      throw new Refusal(NoTrace({ kind: input.kind }));
    return trace.follow(input, contextOf(actor));
  });
}
