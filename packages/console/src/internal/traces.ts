import { Refusal, type Actor } from '@applejack/core';
import {
  Borders,
  ItemTraceQuery,
  MoneyTraceQuery,
  TraceQuery,
  Traces,
  TracesQuery,
  type Crossing,
  type TraceContext,
} from '../contract.ts';
import type { Deps } from './deps.ts';
import type { RequireHost } from './host.ts';
import { NoDeparture, NoTrace } from './messages.ts';

/** The ledger account from which money enters a world. */
const MINT = 'mint';

/** Hands each question to whoever registered that kind of trace. */
export function serveTraces({ queries, registries }: Deps, host: RequireHost): void {
  const traces = registries.open(Traces);
  const contextOf = ({ locale }: Actor): TraceContext => ({
    locale,
    searchJournal: (search) => host().searchJournal(search),
  });

  const borders = registries.open(Borders);

  async function contextFrom(actor: Actor, journeyId: string): Promise<TraceContext> {
    const departure = await borders.all()[0]?.departureOf(journeyId);
    if (departure === undefined) throw new Refusal(NoDeparture());
    return { ...contextOf(actor), departure };
  }

  /** Marks the steps in which something came from another world. */
  async function withCrossings<S extends { readonly sequence: number }>(
    steps: readonly S[],
    isOrigin: (step: S) => boolean,
  ): Promise<(S & { crossing?: Crossing })[]> {
    const crossings = new Map<number, Crossing | undefined>();
    for (const sequence of new Set(steps.filter(isOrigin).map((step) => step.sequence)))
      crossings.set(sequence, await borders.all()[0]?.crossingAt(sequence));
    return steps.map((step) => {
      const crossing = isOrigin(step) && crossings.get(step.sequence);
      return crossing ? { ...step, crossing } : step;
    });
  }

  queries.handle(TracesQuery, () =>
    Promise.resolve({ kinds: traces.all().map(({ kind }) => kind) }),
  );

  queries.handle(MoneyTraceQuery, async ({ actor, input }) => {
    const trace = traces.get('money');
    if (trace?.kind !== 'money') throw new Refusal(NoTrace({ kind: 'money' }));
    const { journeyId } = input;
    const context =
      journeyId === undefined ? contextOf(actor) : await contextFrom(actor, journeyId);
    const found = await trace.follow(input, context);
    return { ...found, steps: await withCrossings(found.steps, ({ from }) => from === MINT) };
  });

  queries.handle(ItemTraceQuery, async ({ actor, input }) => {
    const trace = traces.get('item');
    if (trace?.kind !== 'item') throw new Refusal(NoTrace({ kind: 'item' }));
    const { journeyId } = input;
    const context =
      journeyId === undefined ? contextOf(actor) : await contextFrom(actor, journeyId);
    const found = await trace.follow(input, context);
    return { ...found, steps: await withCrossings(found.steps, ({ from }) => from === null) };
  });

  queries.handle(TraceQuery, ({ actor, input }) => {
    const trace = traces.get(input.kind);
    if (!trace || trace.kind === 'money' || trace.kind === 'item')
      throw new Refusal(NoTrace({ kind: input.kind }));
    return trace.follow(input, contextOf(actor));
  });
}
