import { CoreMessages, Refusal } from '../errors/refusal.ts';
import type { Runtime } from '../kernel/runtime.ts';
import type { Claim } from '../modules/claims.ts';
import { DeadlineError, withinDeadline } from '../time/deadline.ts';
import type { Call } from './contract.ts';
import type { Handled } from './handlers.ts';

const DEFAULT_DEADLINE_MS = 5_000;

/** Runs a command's `prepare` step, which may read and wait but not write, under its deadline. */
export async function prepare(
  { attribution, host, transactions }: Pick<Runtime, 'attribution' | 'host' | 'transactions'>,
  { scope, value: { command, preparation } }: Claim<Handled>,
  call: Call,
): Promise<unknown> {
  const reader = `The prepare step of ${command.name}`;
  const start = (): unknown => transactions.readOnly(reader, () => preparation?.prepare(call));
  try {
    const deadlineMs = preparation?.deadlineMs ?? DEFAULT_DEADLINE_MS;
    return await withinDeadline(
      host.clock,
      deadlineMs,
      attribution.enter(scope, start, { readOnlyAs: reader }),
    );
  } catch (error) {
    if (!(error instanceof DeadlineError)) throw error;
    host.log({
      level: 'warn',
      module: scope.id,
      message: `${reader} in ${scope.id} is too slow. ${error.message}`,
    });
    throw new Refusal(CoreMessages.timedOut());
  }
}
