import type { Call } from '../commands/contract.ts';
import { parseInput, type Outcomes } from '../commands/outcomes.ts';
import { CoreMessages, Refusal, type Outcome } from '../errors/refusal.ts';
import type { Host } from '../kernel/ports.ts';
import type { Attribution } from '../modules/attribution.ts';
import { Claims } from '../modules/claims.ts';
import type { Release, Scope } from '../modules/scope.ts';
import { isTrusted, type Access } from '../permissions/access.ts';
import type { Actor } from '../permissions/contract.ts';
import type { Hold } from '../plugins/hold.ts';
import type { Transactions } from '../state/transactions.ts';
import { DeadlineError, withinDeadline } from '../time/deadline.ts';
import { conform } from '../values/conform.ts';
import type { Json } from '../values/json.ts';
import { recall } from '../values/recall.ts';
import type { Queries, QueryDefinition } from './contract.ts';

const DEADLINE_MS = 30_000;
/** Queries share the database with the journal, so no one caller may queue many. */
const MAX_RUNNING_A_CALLER = 4;

interface Parts {
  readonly access: Access;
  readonly attribution: Attribution;
  readonly hold: Hold;
  readonly host: Host;
  readonly outcomes: Outcomes;
  readonly transactions: Transactions;
}

export class QueryDesk {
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
          handler: recall(scope.wrap(`The query ${query.name}`, handler)),
        });
        this.#parts.access.declareFor(scope, query);
        return release;
      },
    };
  }

  /** Never rejects. */
  async answer(caller: Actor, name: string, raw: unknown): Promise<Outcome<Json>> {
    const { access, attribution, hold, host, outcomes, transactions } = this.#parts;
    if (hold.blocks(name)) return hold.after(name, () => this.answer(caller, name, raw));
    const claim = this.#handled.get(name);
    const label = `The query ${name}`;
    const runningCount = this.#count(caller, 1);

    let outcome: Outcome<Json>;
    try {
      if (!claim?.scope.isReady)
        throw new Refusal(CoreMessages.unknownQuery({ name: name.slice(0, 100) }));
      if (runningCount > MAX_RUNNING_A_CALLER && !isTrusted(caller))
        throw new Refusal(CoreMessages.rateLimited());
      const { query, handler } = claim.value;
      const input = parseInput(query.input, raw);
      const actor = access.withCharacter(caller);
      access.admit(actor, query);
      const start = (): unknown => transactions.readOnly(label, () => handler({ actor, input }));
      const value = await withinDeadline(
        host.clock,
        DEADLINE_MS,
        attribution.enter(claim.scope, start, label),
      );
      outcome = { ok: true, value: conform(query.output, value, 'value', name) };
    } catch (error) {
      const thrown = error instanceof DeadlineError ? new Refusal(CoreMessages.timedOut()) : error;
      outcome = outcomes.failure(caller, thrown, claim?.scope.id, label);
    }
    this.#count(caller, -1);
    return outcomes.whenDurable(caller, outcome);
  }

  #count({ id }: Actor, change: number): number {
    const count = (this.#running.get(id) ?? 0) + change;
    if (count) this.#running.set(id, count);
    else this.#running.delete(id);
    return count;
  }
}
