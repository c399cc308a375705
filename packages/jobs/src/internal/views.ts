import { Refusal, phrase, type Phrase } from '@applejack/core';
import { JobGroupKind, JobKind, gradeName, groupName, jobName, type Job } from '../content.ts';
import { JobBoardView, MyJobsView, RosterView } from '../contract.ts';
import type { Position } from '../services.ts';
import type { Deps } from './deps.ts';
import { createJoining } from './joining.ts';
import { NoAuthority } from './messages.ts';
import { requireJob } from './positions.ts';
import { commands, manages } from './rules.ts';
import { checkedSalary } from './salary.ts';
import { Duties, Holdings } from './tables.ts';

const ROSTER_PAGE_SIZE = 100;

const jobDescription = ({ id, description }: Job): Phrase =>
  phrase(`jobs.${id}.description`, description);

export function showJobs(deps: Deps): void {
  const {
    characters,
    content,
    jobs,
    messages,
    payday,
    salaryPolicy: policy,
    settings,
    store,
    views,
  } = deps;
  const definitions = content.open(JobKind);
  const groups = content.open(JobGroupKind);
  const duties = store.open(Duties);
  const holdings = store.open(Holdings);
  const joining = createJoining(deps);

  messages.declare(() => [
    ...groups.all().map(groupName),
    ...definitions
      .all()
      .flatMap((job) => [
        jobName(job),
        jobDescription(job),
        ...job.grades.map((grade) => gradeName(job, grade)),
      ]),
  ]);

  function shownGrade({ job, grade }: Position, locale?: string): { id: string; name: string } {
    return { id: grade.id, name: messages.format(gradeName(job, grade), locale) };
  }

  views.provide(JobBoardView, ({ actor: { characterId, locale } }) => ({
    place: settings.place,
    jobs: definitions.all().map((job) => {
      const group = job.group === undefined ? undefined : groups.get(job.group);
      const reason = joining.whyNotJoin(characterId, job);
      return {
        id: job.id,
        name: messages.format(jobName(job), locale),
        description: messages.format(jobDescription(job), locale),
        group: group ? { id: group.id, name: messages.format(groupName(group), locale) } : null,
        salary: job.salary + job.grades[0].bonus,
        slots: job.id === settings.defaultJob ? null : (job.slots ?? null),
        onDutyCount: duties.count('slot', job.id),
        isHeld: jobs.positionIn(characterId, job.id) !== undefined,
        rejoinAtMs: joining.rejoinAtMs(characterId, job) ?? null,
        whyNot: reason ? { code: reason.key, message: messages.format(reason, locale) } : null,
      };
    }),
  }));

  views.provide(MyJobsView, ({ actor: { characterId, locale } }) => {
    const duty = jobs.dutyOf(characterId)?.job.id ?? null;
    return {
      duty,
      nextPaydayAtMs: payday.nextAtMs() ?? null,
      jobs: jobs.positionsOf(characterId).map((position) => ({
        id: position.job.id,
        name: messages.format(jobName(position.job), locale),
        grade: shownGrade(position, locale),
        salary: checkedSalary(policy, position),
        isDefault: position.isDefault,
        isOnDuty: position.job.id === duty,
      })),
    };
  });

  views.provide(RosterView, ({ actor: { characterId, locale }, input }) => {
    const job = requireJob(jobs, input.job);
    const duty = jobs.dutyOf(characterId);
    const canHire = commands(duty, job, 0);
    if (!canHire && !jobs.positionIn(characterId, job.id)) throw new Refusal(NoAuthority());
    const rows = holdings.find('job', job.id);
    const workers = rows
      .slice(input.offset, input.offset + ROSTER_PAGE_SIZE)
      .flatMap((row) => jobs.positionIn(row.characterId, job.id) ?? [])
      .map((worker) => {
        const { level } = worker;
        const canDismiss = manages(duty, worker, level);
        const slot = duties.get(worker.characterId);
        return {
          characterId: worker.characterId,
          name: characters.require(worker.characterId).name,
          grade: shownGrade(worker, locale),
          isOnDuty: slot?.job === job.id && slot.isPresent,
          canPromote: level + 1 < job.grades.length && manages(duty, worker, level + 1),
          canDemote: canDismiss && level > 0,
          canDismiss,
        };
      });
    return { total: rows.length, canHire, workers };
  });
}
