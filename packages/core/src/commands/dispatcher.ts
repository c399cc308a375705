import { z } from 'zod';
import { CoreMessages, Refusal, type Outcome } from '../errors/refusal.ts';
import type { Runtime } from '../kernel/runtime.ts';
import type { Claim } from '../modules/claims.ts';
import type { Actor } from '../permissions/contract.ts';
import type { Registry } from '../registries/contract.ts';
import { conform } from '../values/conform.ts';
import type { Json } from '../values/json.ts';
import { refusePromise } from '../values/synchronous.ts';
import { CommandGates, NoOutput, type CommandGate } from './contract.ts';
import type { Handled } from './handlers.ts';
import { parseInput } from './outcomes.ts';
import { prepare } from './preparation.ts';
import type { RateLimit } from './rate-limit.ts';
import type { KeyedRequest, Receipts } from './receipts.ts';

/** What a command can carry besides its input. */
export interface DispatchOptions {
  /** A retry with the same key, caller and input gets the first answer, and does nothing. */
  readonly idempotencyKey?: string;
}

/** A command that has been validated and admitted. */
interface Admitted {
  readonly claim: Claim<Handled>;
  readonly actor: Actor;
  readonly input: unknown;
  readonly request: KeyedRequest | undefined;
}

type Answer = Promise<Outcome<Json>>;

const Target = z.object({ command: z.string(), input: z.unknown() });

function assertReady(
  claim: Claim<Handled> | undefined,
  name: string,
): asserts claim is Claim<Handled> {
  if (!claim?.scope.isReady)
    throw new Refusal(CoreMessages.unknownCommand({ name: name.slice(0, 100) }));
}

/** Takes a command through validation, the gate, its handler and the journal. */
export class Dispatcher {
  readonly #runtime: Runtime;
  readonly #receipts: Receipts;
  readonly #rateLimit: RateLimit;
  readonly #gates: Registry<(...given: Parameters<CommandGate>) => unknown>;
  /** Keyed commands that are in `prepare`, and so have no receipt yet. */
  readonly #preparing = new Map<string, { requestHash: string; answer: Answer }>();
  #isAccepting = true;

  constructor(runtime: Runtime, receipts: Receipts, rateLimit: RateLimit) {
    this.#runtime = runtime;
    this.#receipts = receipts;
    this.#rateLimit = rateLimit;
    this.#gates = runtime.registries.open(runtime.core, CommandGates);
  }

  stopAccepting(): void {
    this.#isAccepting = false;
  }

  dispatch(caller: Actor, name: string, raw: unknown, options?: DispatchOptions): Answer {
    const { access, handlers, hold, journal, outcomes } = this.#runtime;
    if (!this.#isAccepting || journal.isEnded || journal.isBehind) {
      const reason = journal.isBehind ? CoreMessages.busy() : CoreMessages.unavailable();
      return Promise.resolve(outcomes.refusal(caller, reason));
    }
    if (hold.blocks(name)) return hold.after(name, () => this.dispatch(caller, name, raw, options));

    let claim = handlers.get(name);
    try {
      // What is refused counts too, or a flood of nonsense would be free.
      const key = options?.idempotencyKey;
      const isTooFast = !this.#rateLimit.take(caller);
      if (isTooFast && key === undefined) throw new Refusal(CoreMessages.rateLimited());
      assertReady(claim, name);
      const { command } = claim.value;
      const input = parseInput(command.input, raw);

      // A retry is answered before the gate, because what the gate looks at may have changed since.
      const request =
        key === undefined ? undefined : this.#receipts.identify(caller, key, name, raw);
      const earlier = request && this.#earlierAnswer(caller, request);
      if (earlier) return earlier;
      if (isTooFast) throw new Refusal(CoreMessages.rateLimited());

      const actor = access.withCharacter(caller);
      access.admit(actor, command);

      let admitted: Admitted = { claim, actor, input, request };
      if (claim.value.isForwarding) {
        const target = this.#forward(admitted);
        if (hold.blocks(target.command))
          return hold.after(target.command, () => this.dispatch(caller, name, raw, options));
        claim = handlers.get(target.command);
        assertReady(claim, target.command);
        admitted = { claim, actor, request, input: this.#admitTarget(claim, actor, target.input) };
      }

      if (!claim.value.preparation)
        return outcomes.whenDurable(caller, this.#commit(admitted, undefined));
      const answer = this.#prepareAndCommit(caller, admitted, () =>
        this.dispatch(caller, name, raw, options),
      );
      if (request) this.#preparing.set(request.id, { ...request, answer });
      return answer;
    } catch (error) {
      return outcomes.whenDurable(
        caller,
        outcomes.failure(
          caller,
          error,
          claim?.scope.id,
          claim?.value.label ?? `The command ${name}`,
        ),
      );
    }
  }

  /** Both commands pass the gates. The key and the rate limit count them as one. */
  #forward(admitted: Admitted): z.output<typeof Target> {
    const { transactions } = this.#runtime;
    const { claim, actor, input } = admitted;
    const { handler, label } = claim.value;
    transactions.rehearse(claim.scope, () => {
      this.#passGates(admitted);
    });
    const target = transactions.readOnly(label, () =>
      handler({ actor, input, prepared: undefined }),
    );
    refusePromise(target, label);
    return Target.parse(target);
  }

  #admitTarget({ value }: Claim<Handled>, actor: Actor, raw: unknown): unknown {
    if (value.isForwarding)
      throw new Refusal(CoreMessages.unknownCommand({ name: value.command.name }));
    const input = parseInput(value.command.input, raw);
    this.#runtime.access.admit(actor, value.command);
    return input;
  }

  #earlierAnswer(caller: Actor, request: KeyedRequest): Answer | undefined {
    const preparing = this.#preparing.get(request.id);
    if (preparing && preparing.requestHash !== request.requestHash)
      throw new Refusal(CoreMessages.keyReused());
    const outcome = this.#receipts.earlierAnswer(request);
    return outcome ? this.#runtime.outcomes.whenDurable(caller, outcome) : preparing?.answer;
  }

  async #prepareAndCommit(caller: Actor, admitted: Admitted, startOver: () => Answer): Answer {
    const { access, handlers, hold, outcomes } = this.#runtime;
    const { claim, actor, input, request } = admitted;
    const { command, label } = claim.value;
    const [prepared] = await Promise.allSettled([this.#prepare(admitted, { actor, input })]);
    if (hold.blocks(command.name)) await hold.after(command.name, () => Promise.resolve());
    if (request) this.#preparing.delete(request.id);
    if (!this.#isAccepting || handlers.get(command.name) !== claim) return startOver();

    let outcome: Outcome<Json>;
    try {
      if (prepared.status === 'rejected') throw prepared.reason;
      // The world went on meanwhile, so the actor is looked at again.
      if (access.withCharacter(caller).characterId !== actor.characterId)
        throw new Refusal(CoreMessages.characterChanged());
      access.admit(actor, command);
      outcome = this.#commit(admitted, prepared.value);
    } catch (error) {
      outcome = outcomes.failure(caller, error, claim.scope.id, label);
    }
    return outcomes.whenDurable(caller, outcome);
  }

  /** The gates are tried first, so that a command that will be refused fetches nothing. */
  async #prepare(admitted: Admitted, call: { actor: Actor; input: unknown }): Promise<unknown> {
    this.#runtime.transactions.rehearse(admitted.claim.scope, () => {
      this.#passGates(admitted);
    });
    return prepare(this.#runtime, admitted.claim, call);
  }

  #commit(admitted: Admitted, prepared: unknown): Outcome<Json> {
    return this.#runtime.backlog.during(admitted.actor.id, () =>
      this.#transact(admitted, prepared),
    );
  }

  #transact(admitted: Admitted, prepared: unknown): Outcome<Json> {
    const { outcomes, transactions } = this.#runtime;
    const { claim, actor, request } = admitted;
    const commit = (decide: () => Outcome<Json>): Outcome<Json> =>
      transactions.run(
        claim.scope,
        claim.value.command.name,
        () => this.#keeping(request, decide()),
        actor,
      );
    try {
      return commit(() => this.#decide(admitted, prepared));
    } catch (error) {
      const isAnswer = error instanceof Refusal && error.code !== 'core.internal';
      if (!request || !isAnswer) throw error;
      return commit(() => outcomes.refusal(actor, error.phrase, error.code));
    }
  }

  #passGates({ claim, actor }: Admitted): void {
    // No plugin can keep staff from the commands that switch it off.
    if (claim.scope === this.#runtime.core) return;
    this.#gates.forEachIsolated((gate) =>
      refusePromise(gate(actor, claim.value.command), 'A command gate'),
    );
  }

  #decide(admitted: Admitted, prepared: unknown): Outcome<Json> {
    const { command, handler, label } = admitted.claim.value;
    this.#passGates(admitted);
    const result = handler({ actor: admitted.actor, input: admitted.input, prepared });
    refusePromise(result, label);
    const answersNothing = command.output.type === NoOutput.type;
    return {
      ok: true,
      value: answersNothing ? null : conform(command.output, result, 'result', command.name),
    };
  }

  #keeping(request: KeyedRequest | undefined, outcome: Outcome<Json>): Outcome<Json> {
    if (request) this.#receipts.keep(request, outcome);
    return outcome;
  }
}
