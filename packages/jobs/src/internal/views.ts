import { Refusal, phrase, type CharacterActor, type Phrase } from '@applejack/core';
import type { z } from 'zod';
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

export const ROSTER_PAGE_SIZE = 100;

export type ShownBoard = z.input<typeof JobBoardView.output>;
export type ShownRoster = z.input<typeof RosterView.output>;

/** What the views and the panel both show. */
export interface JobReader {
  readonly boardFor: (actor: CharacterActor) => ShownBoard;
  readonly rosterFor: (actor: CharacterActor, page: { job: string; offset: number }) => ShownRoster;
}

const jobDescription = ({ id, description }: Job): Phrase =>
  phrase(`jobs.${id}.description`, description);

function shownGrade(
  { messages }: Deps,
  { job, grade }: Position,
  locale?: string,
): { id: string; name: string } {
  return { id: grade.id, name: messages.format(gradeName(job, grade), locale) };
}

export function createJobReader(deps: Deps): JobReader {
  const { characters, content, jobs, messages, salaryPolicy, settings, store } = deps;
  const definitions = content.open(JobKind);
  const groups = content.open(JobGroupKind);
  const duties = store.open(Duties);
  const holdings = store.open(Holdings);
  const joining = createJoining(deps);

  const boardFor: JobReader['boardFor'] = ({ characterId, locale }) => ({
    place: settings.place,
    jobs: definitions.all().map((job) => {
      const group = job.group === undefined ? undefined : groups.get(job.group);
      const reason = joining.whyNotJoin(characterId, job);
      const held = jobs.positionIn(characterId, job.id);
      const newcomer = { characterId, job, grade: job.grades[0], level: 0, isDefault: false };
      return {
        id: job.id,
        name: messages.format(jobName(job), locale),
        description: messages.format(jobDescription(job), locale),
        group: group ? { id: group.id, name: messages.format(groupName(group), locale) } : null,
        salary: job.salary + job.grades[0].bonus,
        takeHome: checkedSalary(salaryPolicy, held ?? newcomer),
        slots: job.id === settings.defaultJob ? null : (job.slots ?? null),
        onDutyCount: duties.count('slot', job.id),
        isHeld: held !== undefined,
        rejoinAtMs: joining.rejoinAtMs(characterId, job) ?? null,
        whyNot: reason ? { code: reason.key, message: messages.format(reason, locale) } : null,
      };
    }),
  });

  const rosterFor: JobReader['rosterFor'] = ({ characterId, locale }, input) => {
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
          grade: shownGrade(deps, worker, locale),
          isOnDuty: slot?.job === job.id && slot.isPresent,
          canPromote: level + 1 < job.grades.length && manages(duty, worker, level + 1),
          canDemote: canDismiss && level > 0,
          canDismiss,
        };
      });
    return { total: rows.length, canHire, workers };
  };

  return { boardFor, rosterFor };
}

export function showJobs(deps: Deps): void {
  const { content, jobs, messages, payday, salaryPolicy: policy, views } = deps;
  const definitions = content.open(JobKind);
  const groups = content.open(JobGroupKind);
  const { boardFor, rosterFor } = createJobReader(deps);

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

  views.provide(JobBoardView, ({ actor }) => boardFor(actor));
  views.provide(RosterView, ({ actor, input }) => rosterFor(actor, input));

  views.provide(MyJobsView, ({ actor: { characterId, locale } }) => {
    const duty = jobs.dutyOf(characterId)?.job.id ?? null;
    return {
      duty,
      nextPaydayAtMs: payday.nextAtMs() ?? null,
      jobs: jobs.positionsOf(characterId).map((position) => ({
        id: position.job.id,
        name: messages.format(jobName(position.job), locale),
        grade: shownGrade(deps, position, locale),
        salary: checkedSalary(policy, position),
        isDefault: position.isDefault,
        isOnDuty: position.job.id === duty,
      })),
    };
  });
}
