import { CoreMessages, Refusal, type Outcome } from '../errors/refusal.ts';
import type { Claim } from '../modules/claims.ts';
import { isTrusted, type Access } from '../permissions/access.ts';
import type { Actor } from '../permissions/contract.ts';
import type { Registry } from '../registries/contract.ts';
import type { Journal } from '../state/journal.ts';
import type { Transactions } from '../state/transactions.ts';
import { conform } from '../values/conform.ts';
import type { Json } from '../values/json.ts';
import { refusePromise } from '../values/synchronous.ts';
import { NoOutput, type CommandGate } from './contract.ts';
import type { CommandHandlers, Handled } from './handlers.ts';
import { parseInput, type Outcomes } from './outcomes.ts';
import type { RateLimit } from './rate-limit.ts';
import type { KeyedRequest, Receipts } from './receipts.ts';

export interface DispatchOptions {
  /** A retry with the same key, caller and input gets the first answer, and does nothing. */
  readonly idempotencyKey?: string;
}

interface Parts {
  readonly access: Access;
  readonly gates: Registry<CommandGate>;
  readonly handlers: CommandHandlers;
  readonly journal: Journal;
  readonly outcomes: Outcomes;
  readonly rateLimit: RateLimit;
  readonly receipts: Receipts;
  readonly transactions: Transactions;
}

/** Takes a command through validation, the gate, its handler and the journal. */
export class Dispatcher {
  readonly #parts: Parts;
  #isAccepting = true;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  stopAccepting(): void {
    this.#isAccepting = false;
  }

  dispatch(
    caller: Actor,
    name: string,
    raw: unknown,
    options?: DispatchOptions,
  ): Promise<Outcome<Json>> {
    const { handlers, journal, outcomes } = this.#parts;
    if (!this.#isAccepting || journal.isEnded || journal.isBehind) {
      const reason = journal.isBehind ? CoreMessages.busy() : CoreMessages.unavailable();
      return Promise.resolve(outcomes.refusal(caller, reason));
    }
    const claim = handlers.get(name);
    let outcome: Outcome<Json>;
    try {
      if (!claim?.scope.isReady)
        throw new Refusal(CoreMessages.unknownCommand({ name: name.slice(0, 100) }));
      outcome = this.#gateAndDecide(caller, claim, raw, options?.idempotencyKey);
    } catch (error) {
      outcome = outcomes.failure(caller, error, claim?.scope.id, `The command ${name}`);
    }
    return outcomes.whenDurable(caller, outcome);
  }

  #gateAndDecide(
    caller: Actor,
    claim: Claim<Handled>,
    raw: unknown,
    key: string | undefined,
  ): Outcome<Json> {
    const { access, outcomes, rateLimit, receipts, transactions } = this.#parts;
    const { command } = claim.value;
    const input = parseInput(command.input, raw);

    // A retry is answered before the gate, because what the gate looks at may have changed since.
    const request =
      key === undefined ? undefined : receipts.identify(caller, key, command.name, raw);
    const earlier = request && receipts.earlierAnswer(request);
    if (earlier) return earlier;

    const actor = access.withCharacter(caller);
    access.admit(actor, command);
    if (!isTrusted(actor) && !rateLimit.take(actor.id))
      throw new Refusal(CoreMessages.rateLimited());

    const commit = (decide: () => Outcome<Json>): Outcome<Json> =>
      transactions.run(claim.scope, command.name, () => this.#keeping(request, decide()), actor);
    try {
      return commit(() => this.#decide(claim.value, actor, input));
    } catch (error) {
      if (!request || !(error instanceof Refusal)) throw error;
      return commit(() => outcomes.refusal(actor, error.phrase, error.code));
    }
  }

  #decide({ command, handler, label }: Handled, actor: Actor, input: unknown): Outcome<Json> {
    for (const gate of this.#parts.gates.all())
      refusePromise(gate(actor, command), 'A command gate');
    const result = handler({ actor, input });
    refusePromise(result, label);
    const answersNothing = command.output.type === NoOutput.type;
    return {
      ok: true,
      value: answersNothing ? null : conform(command.output, result, 'result', command.name),
    };
  }

  #keeping(request: KeyedRequest | undefined, outcome: Outcome<Json>): Outcome<Json> {
    if (request) this.#parts.receipts.keep(request, outcome);
    return outcome;
  }
}
