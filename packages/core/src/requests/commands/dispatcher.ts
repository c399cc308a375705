import { z } from 'zod';
import { Together } from '../../api/together.ts';
import type { Claim } from '../../runtime/claims.ts';
import { namespaceOf } from '../../runtime/scope.ts';
import type { Actor } from '../../values/actor.ts';
import type { Json } from '../../values/json.ts';
import type { Phrase } from '../../values/phrases.ts';
import { CoreMessages, Refusal, isReloading, type Outcome } from '../../values/refusal.ts';
import { refusePromise } from '../../values/synchronous.ts';
import { copyInput, parseCopy } from '../input.ts';
import type { RequestParts } from '../parts.ts';
import type { Admitted, Executor } from './executor.ts';
import type { Handled } from './handlers.ts';
import { prepare, type PreparationParts } from './preparation.ts';
import type { KeyedRequest, Receipt, Receipts } from './receipts.ts';

/** What a command can carry besides its input. */
export interface DispatchOptions {
  /** A retry with the same key, caller and input gets the first answer, and does nothing. */
  readonly idempotencyKey?: string;
  /** For a caller that speaks for a whole town. It still has only its share of the server's time. */
  readonly skipsRate?: boolean;
}

/** A command as it came. */
interface Request {
  readonly caller: Actor;
  readonly name: string;
  readonly input: Json;
  readonly keyed: KeyedRequest | undefined;
  /** Past the rate, it is only answered if it is a retry. */
  readonly isTooFast: boolean;
}

type Answer = Promise<Outcome<Json>>;

const Target = z.object({ command: z.string(), input: z.unknown() });

type Parts = PreparationParts &
  Pick<
    RequestParts,
    | 'access'
    | 'backlog'
    | 'budget'
    | 'callerQueues'
    | 'handlers'
    | 'hold'
    | 'journal'
    | 'outcomes'
    | 'rateLimit'
    | 'retryRateLimit'
  >;

/** Takes a command through its caller's queue, its receipt, validation and admission, to its answer. */
export class Dispatcher {
  readonly #parts: Parts;
  readonly #receipts: Receipts;
  readonly #executor: Executor;
  /** Keyed commands that are in `prepare`, and so have no receipt yet. */
  readonly #preparing = new Map<string, { requestHash: string; answer: Answer }>();
  #isAccepting = true;

  constructor(parts: Parts, receipts: Receipts, executor: Executor) {
    this.#parts = parts;
    this.#receipts = receipts;
    this.#executor = executor;
  }

  stopAccepting(): void {
    this.#isAccepting = false;
    this.#parts.callerQueues.drain();
  }

  dispatch(caller: Actor, name: string, raw: unknown, options?: DispatchOptions): Answer {
    const key = options?.idempotencyKey;
    // What is refused counts too, or a flood of nonsense would be free.
    const isTooFast = !options?.skipsRate && !this.#parts.rateLimit.take(caller);
    const isRefused = isTooFast && (key === undefined || !this.#parts.retryRateLimit.take(caller));
    if (isRefused || this.#parts.callerQueues.isFull(caller))
      return this.#refuseNow(caller, CoreMessages.rateLimited());
    try {
      const input = copyInput(raw);
      const keyed =
        key === undefined ? undefined : this.#receipts.identify(caller, key, name, input);
      return this.#enqueue({ caller, name, input, keyed, isTooFast });
    } catch (error) {
      return this.#fail({ caller, name }, error);
    }
  }

  /** Runs a command as a part of the running one, and gives its value. */
  runWithin(caller: Actor, name: string, input: Json): Json {
    const { access, hold } = this.#parts;
    if (hold.blocks(name)) throw new Refusal(CoreMessages.reloading({ plugin: namespaceOf(name) }));
    const claim = this.#claimOf(name);
    const { isForwarding, preparation } = claim.value;
    if (isForwarding || preparation || name === Together.name)
      throw new Refusal(CoreMessages.mustRunAlone({ name }));
    return this.#executor.decide(
      this.#admit(claim, access.withCharacter(caller), input, undefined),
      undefined,
    );
  }

  #enqueue(request: Request): Answer {
    return this.#parts.callerQueues.run(request.caller, () => this.#start(request));
  }

  /** A retry is answered first, because all else that a command meets may have changed since. */
  #start(request: Request): Answer {
    const { caller, keyed } = request;
    const closed = this.#closedReason();
    if (closed) return this.#refuseNow(caller, closed);
    if (!keyed) return this.#run(request);

    const reused = (): Answer => this.#fail(request, new Refusal(CoreMessages.keyReused()));
    const preparing = this.#preparing.get(keyed.id);
    if (preparing) return preparing.requestHash === keyed.requestHash ? preparing.answer : reused();
    const finding = this.#receipts.find(keyed);
    if (!finding) return this.#run(request);

    const { callerQueues, outcomes } = this.#parts;
    return callerQueues.continueAfter(
      caller,
      finding,
      (found: PromiseSettledResult<Receipt | undefined>) => {
        if (found.status === 'rejected') return this.#fail(request, found.reason);
        const receipt = found.value;
        if (!receipt) return this.#isAccepting ? this.#run(request) : this.#start(request);
        return receipt.requestHash === keyed.requestHash
          ? outcomes.whenDurable(caller, receipt.outcome)
          : reused();
      },
    );
  }

  #run(request: Request): Answer {
    const { access, hold } = this.#parts;
    const { caller, name, keyed } = request;
    if (request.isTooFast) return this.#refuseNow(caller, CoreMessages.rateLimited());
    if (hold.blocks(name)) return hold.after(name, () => this.#enqueue(request));

    let claim: Claim<Handled> | undefined;
    try {
      claim = this.#claimOf(name);
      let admitted = this.#admit(claim, access.withCharacter(caller), request.input, keyed);
      if (claim.value.isForwarding) {
        const { command, input } = this.#forward(admitted);
        if (hold.blocks(command)) return hold.after(command, () => this.#enqueue(request));
        claim = this.#claimOf(command);
        if (claim.value.isForwarding)
          throw new Refusal(CoreMessages.unknownCommand({ name: command }));
        admitted = this.#admit(claim, admitted.actor, copyInput(input), keyed);
      }
      if (!claim.value.preparation) return this.#commit(caller, admitted, undefined);

      // The gates are tried first, so that a command that will be refused fetches nothing.
      this.#executor.dryRunGates(admitted);
      const answer = this.#prepareAndCommit(request, admitted);
      if (keyed) this.#preparing.set(keyed.id, { ...keyed, answer });
      return answer;
    } catch (error) {
      return this.#failOrWait(request, error, claim);
    }
  }

  #claimOf(name: string): Claim<Handled> {
    const claim = this.#parts.handlers.get(name);
    if (claim?.scope.isReady) return claim;
    throw new Refusal(CoreMessages.unknownCommand({ name: name.slice(0, 100) }));
  }

  #admit(
    claim: Claim<Handled>,
    actor: Actor,
    given: Json,
    keyed: KeyedRequest | undefined,
  ): Admitted {
    const { access, attribution } = this.#parts;
    const { command } = claim.value;
    if (command.permission) access.require(actor, command.permission);
    // A schema's own checks are its owner's code.
    const input = attribution.enter(claim.scope, () => parseCopy(command.input, given));
    access.admit(actor, command);
    return { claim, actor, input, given, keyed };
  }

  /** Both commands pass the gates. The key and the rate limit count them as one. */
  #forward(admitted: Admitted): z.output<typeof Target> {
    const { claim, actor, input } = admitted;
    const { handler, label } = claim.value;
    this.#executor.dryRunGates(admitted);
    const target = this.#parts.transactions.readOnly(label, () =>
      handler({ actor, input, prepared: undefined }),
    );
    refusePromise(target, label);
    return Target.parse(target);
  }

  async #prepareAndCommit(request: Request, admitted: Admitted): Answer {
    const { access, budget, handlers, hold } = this.#parts;
    const { caller, keyed } = request;
    const { claim, actor, input } = admitted;
    const { command } = claim.value;
    const [prepared] = await Promise.allSettled([prepare(this.#parts, claim, { actor, input })]);
    if (hold.blocks(command.name)) await hold.after(command.name, () => Promise.resolve());
    if (keyed) this.#preparing.delete(keyed.id);
    if (!this.#isAccepting || handlers.get(command.name) !== claim) return this.#enqueue(request);

    try {
      if (prepared.status === 'rejected') throw prepared.reason;
      // The world went on meanwhile, so the actor is looked at again.
      if (access.withCharacter(caller).characterId !== actor.characterId)
        throw new Refusal(CoreMessages.characterChanged());
      access.admit(actor, command);
      return await budget.spend(caller, () => this.#commit(caller, admitted, prepared.value));
    } catch (error) {
      return this.#failOrWait(request, error, claim);
    }
  }

  #commit(caller: Actor, admitted: Admitted, prepared: unknown): Answer {
    const { backlog, outcomes } = this.#parts;
    const outcome = backlog.during(caller, () => this.#executor.commit(admitted, prepared));
    return outcomes.whenDurable(caller, outcome, backlog.updatesOf(caller));
  }

  /** A command that met a guard that is reloading has rolled back, and so can simply run again. */
  #failOrWait(request: Request, error: unknown, claim: Claim<Handled> | undefined): Answer {
    const { hold } = this.#parts;
    return isReloading(error) && hold.isActive
      ? hold.afterAll(() => this.#enqueue(request))
      : this.#fail(request, error, claim);
  }

  #fail(
    { caller, name }: Pick<Request, 'caller' | 'name'>,
    error: unknown,
    claim?: Claim<Handled>,
  ): Answer {
    const { outcomes } = this.#parts;
    const label = claim?.value.label ?? `The command ${name.slice(0, 100)}`;
    return outcomes.whenDurable(caller, outcomes.failure(caller, error, claim?.scope.id, label));
  }

  /** For a refusal that tells nothing of the world, and so need not wait for the disk. */
  #refuseNow(caller: Actor, reason: Phrase): Answer {
    return Promise.resolve(this.#parts.outcomes.refusal(caller, reason));
  }

  #closedReason(): Phrase | undefined {
    const { journal } = this.#parts;
    if (journal.isBehind) return CoreMessages.busy();
    return this.#isAccepting && !journal.isEnded ? undefined : CoreMessages.unavailable();
  }
}
