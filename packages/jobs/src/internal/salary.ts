import { ReasonLabels } from '@applejack/economy';
import { jobName } from '../content.ts';
import { SalaryPaid } from '../contract.ts';
import { PaydayEntries, SalaryPolicy, type Position } from '../services.ts';
import type { Deps } from './deps.ts';
import { Paid, Salary } from './messages.ts';
import { Holdings, workerKey } from './tables.ts';

const REASON = 'jobs.salary';

export const standardSalaries: SalaryPolicy = {
  salaryOf: ({ job, grade }) => job.salary + grade.bonus,
};

/** Asks the policy, which may be a plugin's, and holds it to its word. */
export function checkedSalary(policy: SalaryPolicy, position: Position): number {
  const amount = policy.salaryOf(position);
  if (Number.isSafeInteger(amount) && amount >= 0) return amount;
  throw new Error(
    `SalaryPolicy gave ${amount} for ${position.job.id}. It must give a whole number, 0 or more.`,
  );
}

/** The result pays one character for its duty. It is no entry of payday, since a broken policy must be retried and not skipped. */
export function createPaySalary(deps: Deps): (characterId: string) => void {
  const { economy, events, jobs, notices, salaryPolicy: policy } = deps;

  return (characterId) => {
    const duty = jobs.dutyOf(characterId);
    const amount = duty ? checkedSalary(policy, duty) : 0;
    if (!duty || !amount) return;
    economy.pay(characterId, amount, REASON);
    events.publish(SalaryPaid, { characterId, job: duty.job.id, amount });
    notices.toast({ characterId }, Paid({ amount, job: jobName(duty.job) }), 'success');
  };
}

/** Labels salaries in statements, and adds the first entry of payday: grades that are earned by service. */
export function rewardService({ jobs, registries, store }: Deps): void {
  const holdings = store.open(Holdings);

  registries.open(ReasonLabels).add({ reason: REASON, label: Salary() });

  registries.open(PaydayEntries).add((characterId) => {
    const duty = jobs.dutyOf(characterId);
    const next = duty?.job.grades[duty.level + 1];
    if (!duty || next?.afterPaydays === undefined) return;
    const row = holdings.get(workerKey(characterId, duty.job.id));
    // A stored grade whose definition is gone is kept as it is.
    if (row?.grade !== duty.grade.id) return;
    const paydays = row.paydays + 1;
    if (paydays < next.afterPaydays) holdings.put({ ...row, paydays });
    else jobs.setGrade(characterId, duty.job.id, next.id);
  });
}
