import { CoreMessages, Refusal } from '../../values/refusal.ts';
import type { Runtime } from '../../boot/runtime.ts';
import type { Claim } from '../../runtime/claims.ts';
import { DeadlineError, withinDeadline } from '../../values/deadline.ts';
import type { Call } from '../../api/commands.ts';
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
