import type { Call } from '../api/commands.ts';
import type { Queries, QueryDefinition } from '../api/queries.ts';
import { Claims } from '../runtime/claims.ts';
import type { Scope } from '../runtime/scope.ts';
import { isTrusted, type Actor } from '../values/actor.ts';
import { conform } from '../values/conform.ts';
import { DeadlineError, withinDeadline } from '../values/deadline.ts';
import type { Json } from '../values/json.ts';
import { CoreMessages, Refusal, type Outcome } from '../values/refusal.ts';
import type { Release } from '../values/release.ts';
import { uncheckedCast } from '../values/unchecked-cast.ts';
import { parseReadInput } from './input.ts';
import type { RequestParts } from './parts.ts';

const DEADLINE_MS = 30_000;
/** Queries share the database with the journal, so no one caller may queue many. */
const MAX_RUNNING_A_CALLER = 4;
/** A query is charged for all the time that the server is busy meanwhile, some of which is others'. */
const MAX_COST_MS = 250;

type Parts = Pick<
  RequestParts,
  'access' | 'attribution' | 'hold' | 'host' | 'outcomes' | 'queryBudget' | 'transactions'
>;

export class QueryRunner {
  readonly #parts: Parts;
  readonly #handled = new Claims<{ query: QueryDefinition; handler: (call: Call) => unknown }>(
    'query',
  );
  readonly #running = new Map<string, number>();

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  bind(scope: Scope): Queries {
    return {
      list: () => this.#handled.all().map(({ value }) => value.query),
      handle: (query, handler): Release => {
        const release = this.#handled.add(scope, query.name, {
          query,
          handler: uncheckedCast(scope.wrap(`The query ${query.name}`, handler)),
        });
        this.#parts.access.declareFor(scope, query);
        return release;
      },
    };
  }

  /** Never rejects. */
  async answer(caller: Actor, name: string, raw: unknown): Promise<Outcome<Json>> {
    const { hold, host, outcomes, queryBudget } = this.#parts;
    try {
      if (this.#count(caller, 1) > MAX_RUNNING_A_CALLER && !isTrusted(caller))
        return outcomes.refusal(caller, CoreMessages.rateLimited());
      const waitMs = queryBudget.waitMs(caller);
      if (waitMs) await new Promise<void>((resolve) => host.clock.setTimer(waitMs, resolve));
      if (hold.blocks(name)) await hold.after(name, () => Promise.resolve());

      const busyMs = (): number =>
        host.clock.idleMs ? host.clock.monotonicMs() - host.clock.idleMs() : 0;
      const [startedMs, busyBeforeMs] = [host.clock.monotonicMs(), busyMs()];
      const outcome = await this.#run(caller, name, raw);
      queryBudget.charge(caller, Math.min(busyMs() - busyBeforeMs, MAX_COST_MS), startedMs);
      return await outcomes.whenDurable(caller, outcome);
    } finally {
      this.#count(caller, -1);
    }
  }

  async #run(caller: Actor, name: string, raw: unknown): Promise<Outcome<Json>> {
    const { access, attribution, host, outcomes, transactions } = this.#parts;
    const claim = this.#handled.get(name);
    const label = `The query ${name}`;
    try {
      if (!claim?.scope.isReady)
        throw new Refusal(CoreMessages.unknownQuery({ name: name.slice(0, 100) }));
      const { query, handler } = claim.value;
      const input = attribution.enter(claim.scope, () => parseReadInput(query.input, raw));
      const actor = access.withCharacter(caller);
      access.admit(actor, query);
      const start = (): unknown => transactions.readOnly(label, () => handler({ actor, input }));
      const value = await withinDeadline(
        host.clock,
        DEADLINE_MS,
        attribution.enter(claim.scope, start, { readOnlyAs: label }),
      );
      return { ok: true, value: conform(query.output, value, 'value', name) };
    } catch (error) {
      const thrown = error instanceof DeadlineError ? new Refusal(CoreMessages.timedOut()) : error;
      return outcomes.failure(caller, thrown, claim?.scope.id, label);
    }
  }

  #count({ id }: Actor, change: number): number {
    const count = (this.#running.get(id) ?? 0) + change;
    if (count) this.#running.set(id, count);
    else this.#running.delete(id);
    return count;
  }
}
