import type { Call } from '../../api/commands.ts';
import type { Claim } from '../../runtime/claims.ts';
import { logFor } from '../../runtime/log.ts';
import type { StateParts } from '../../state/parts.ts';
import { DeadlineError, withinDeadline } from '../../values/deadline.ts';
import { CoreMessages, Refusal } from '../../values/refusal.ts';
import type { Handled } from './handlers.ts';

const DEFAULT_DEADLINE_MS = 5_000;

export type PreparationParts = Pick<StateParts, 'attribution' | 'host' | 'transactions'>;

/** Runs a command's `prepare` step, which may read and wait but not write, under its deadline. */
export async function prepare(
  { attribution, host, transactions }: PreparationParts,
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
    logFor(host, scope.id).warn(`${reader} in ${scope.id} is too slow. ${error.message}`);
    throw new Refusal(CoreMessages.timedOut());
  }
}
