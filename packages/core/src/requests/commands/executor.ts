import {
  CommandGates,
  InputChecks,
  NoOutput,
  type CommandGate,
  type PendingCommand,
} from '../../api/commands.ts';
import type { Registry } from '../../api/registries.ts';
import type { Claim } from '../../runtime/claims.ts';
import type { Actor } from '../../values/actor.ts';
import { conform } from '../../values/conform.ts';
import type { Json } from '../../values/json.ts';
import { Refusal, type Outcome } from '../../values/refusal.ts';
import { refusePromise } from '../../values/synchronous.ts';
import { parseCopy } from '../input.ts';
import type { RequestParts } from '../parts.ts';
import type { Handled } from './handlers.ts';
import type { KeyedRequest, Receipts } from './receipts.ts';

/** A command that has been validated and admitted. */
export interface Admitted {
  readonly claim: Claim<Handled>;
  readonly actor: Actor;
  readonly input: unknown;
  /** The input before it was parsed. */
  readonly given: Json;
  readonly keyed: KeyedRequest | undefined;
}

type Parts = Pick<
  RequestParts,
  'attribution' | 'core' | 'outcomes' | 'registries' | 'transactions'
>;

/** Runs a command's gates and its handler, and stores its receipt, in one transaction. */
export class Executor {
  readonly #parts: Parts;
  readonly #receipts: Receipts;
  readonly #gates: Registry<CommandGate>;
  readonly #checks: Registry<(pending: PendingCommand) => void>;

  constructor(parts: Parts, receipts: Receipts) {
    this.#parts = parts;
    this.#receipts = receipts;
    this.#gates = parts.registries.open(parts.core, CommandGates);
    this.#checks = parts.registries.open(parts.core, InputChecks);
  }

  /** Throws what a gate would, and changes nothing. */
  dryRunGates(admitted: Admitted): void {
    this.#parts.transactions.dryRun(admitted.claim.scope, () => this.#passGates(admitted));
  }

  /** Under a key, a refusal is stored as the answer too, unless it is temporary. */
  commit(admitted: Admitted, prepared: unknown): Outcome<Json> {
    try {
      return this.#transact(admitted, () => ({ ok: true, value: this.decide(admitted, prepared) }));
    } catch (error) {
      if (!admitted.keyed || !(error instanceof Refusal) || error.isTemporary) throw error;
      const { outcomes } = this.#parts;
      return this.#transact(admitted, () =>
        outcomes.refusal(admitted.actor, error.phrase, error.code),
      );
    }
  }

  /** Passes the gates and calls the handler, in the transaction that is running. */
  decide(admitted: Admitted, prepared: unknown): Json {
    const { command } = admitted.claim.value;
    this.#passGates(admitted);
    if (admitted.claim.scope !== this.#parts.core) this.#checkInput(admitted, prepared);
    const result = this.#callHandler(admitted, admitted.input, prepared);
    const answersNothing = command.output.type === NoOutput.type;
    return answersNothing ? null : conform(command.output, result, 'result', command.name);
  }

  #callHandler({ actor, claim }: Admitted, input: unknown, prepared: unknown): unknown {
    const { transactions } = this.#parts;
    const { command, handler, label } = claim.value;
    const outer = transactions.command;
    transactions.command = { actor, name: command.name };
    try {
      const result = handler({ actor, input, prepared });
      refusePromise(result, label);
      return result;
    } finally {
      transactions.command = outer;
    }
  }

  #checkInput(admitted: Admitted, prepared: unknown): void {
    const { actor, claim, given } = admitted;
    const { command } = claim.value;
    const dryRun: PendingCommand['dryRun'] = (other) => {
      const { attribution, transactions } = this.#parts;
      try {
        const input = attribution.enter(claim.scope, () => parseCopy(command.input, other));
        const run = (): void => void this.#callHandler(admitted, input, prepared);
        return transactions.dryRun(claim.scope, run) ? 'changed' : 'unchanged';
      } catch (error) {
        if (!(error instanceof Refusal)) return 'failed';
        if (error.isTemporary) throw error;
        return 'refused';
      }
    };
    const pending = { actor, command, input: given, dryRun };
    this.#checks.forEachIsolated((check: (pending: PendingCommand) => unknown) =>
      refusePromise(check(pending), 'An input check'),
    );
  }

  #transact({ claim, actor, keyed }: Admitted, decide: () => Outcome<Json>): Outcome<Json> {
    const change = (): Outcome<Json> => {
      const outcome = decide();
      if (keyed) this.#receipts.keep(keyed, outcome);
      return outcome;
    };
    return this.#parts.transactions.run(claim.scope, claim.value.command.name, change, actor);
  }

  #passGates({ claim, actor }: Admitted): void {
    const { core, registries } = this.#parts;
    const pass = (gate: (...given: Parameters<CommandGate>) => unknown): void =>
      refusePromise(gate(actor, claim.value.command), 'A command gate');
    // No plugin can keep staff from the commands that switch it off.
    if (claim.scope === core) registries.ofModules(CommandGates).forEach(pass);
    else this.#gates.forEachIsolated(pass);
  }
}
