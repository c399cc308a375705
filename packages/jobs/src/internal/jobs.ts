import { Refusal } from '@applejack/core';
import { gradeName, jobName } from '../content.ts';
import {
  ChangingDuty,
  ChangingGrade,
  DutyChanged,
  GradeChanged,
  JobJoined,
  JobLeft,
  JoiningJob,
  LeavingJob,
  jobAccount,
} from '../contract.ts';
import type { Jobs } from '../services.ts';
import type { Deps } from './deps.ts';
import {
  DefaultJobStays,
  Hired,
  JobFull,
  NewGrade,
  NoLongerHeld,
  NotHeld,
  TooManyJobs,
  UnknownGrade,
} from './messages.ts';
import { readPositions, requireJob, requirePosition } from './positions.ts';
import { hasRoomForJob, isFull } from './rules.ts';
import { Duties, Holdings, WaitOver, Waits, workerKey } from './tables.ts';

export function createJobs(deps: Deps): Jobs {
  const { characters, clock, economy, events, jobs, notices, presence, settings, store } = deps;
  const holdings = store.open(Holdings);
  const duties = store.open(Duties);
  const waits = store.open(Waits);

  function hire(characterId: string, jobId: string, { ignoresMaxJobs = false } = {}): void {
    characters.require(characterId);
    const job = requireJob(jobs, jobId);
    if (jobs.positionIn(characterId, jobId)) return;
    if (!ignoresMaxJobs && !hasRoomForJob(jobs.positionsOf(characterId), settings)) {
      throw new Refusal(TooManyJobs({ max: settings.maxJobs }));
    }
    const worker = { characterId, job: jobId };
    events.propose(JoiningJob, worker);
    store.transact('jobs.hire', () => {
      const id = workerKey(characterId, jobId);
      holdings.put({ id, ...worker, grade: job.grades[0].id, paydays: 0 });
      // Whether or not a grade can use it yet, since content may be edited to say so.
      economy.openAccount(jobAccount(jobId));
      events.publish(JobJoined, worker);
      notices.toast({ characterId }, Hired({ job: jobName(job) }), 'success');
    });
  }

  function dismiss(characterId: string, jobId: string, reason: string): void {
    if (jobId === settings.defaultJob) throw new Refusal(DefaultJobStays());
    const id = workerKey(characterId, jobId);
    if (!holdings.get(id)) throw new Refusal(NotHeld());
    const worker = { characterId, job: jobId };
    events.propose(LeavingJob, { ...worker, reason });
    store.transact('jobs.dismiss', () => {
      holdings.delete(id);
      waits.put({ id, ...worker });
      clock.schedule(WaitOver, { key: id, afterMs: settings.rejoinSeconds * 1000, payload: id });
      if (duties.get(characterId)?.job === jobId) {
        duties.delete(characterId);
        events.publish(DutyChanged, { characterId, from: jobId, to: null });
      }
      events.publish(JobLeft, { ...worker, reason });
      const job = jobs.get(jobId);
      if (job) notices.toast({ characterId }, NoLongerHeld({ job: jobName(job) }));
    });
  }

  function setGrade(characterId: string, jobId: string, to: string): void {
    const { job } = requirePosition(jobs, characterId, jobId);
    const row = holdings.get(workerKey(characterId, jobId));
    if (!row) throw new Refusal(DefaultJobStays());
    const grade = job.grades.find(({ id }) => id === to);
    if (!grade) throw new Refusal(UnknownGrade({ grade: to }));
    if (row.grade === to) return;
    const change = { characterId, job: jobId, from: row.grade, to };
    events.propose(ChangingGrade, change);
    store.transact('jobs.set-grade', () => {
      holdings.put({ ...row, grade: to, paydays: 0 });
      events.publish(GradeChanged, change);
      notices.toast({ characterId }, NewGrade({ job: jobName(job), grade: gradeName(job, grade) }));
    });
  }

  function setDuty(characterId: string, jobId: string | null): void {
    characters.require(characterId);
    const from = duties.get(characterId)?.job ?? null;
    const to = jobId === settings.defaultJob ? null : jobId;
    if (from === to) return;
    if (to !== null) {
      const { job } = requirePosition(jobs, characterId, to);
      if (isFull(job, duties.count('slot', to))) throw new Refusal(JobFull({ job: jobName(job) }));
    }
    events.propose(ChangingDuty, { characterId, from, to });
    store.transact('jobs.set-duty', () => {
      if (to === null) duties.delete(characterId);
      else duties.put({ id: characterId, job: to, isPresent: !presence.isIdle(characterId) });
      events.publish(DutyChanged, { characterId, from, to });
    });
  }

  return { ...readPositions(deps), hire, dismiss, setGrade, setDuty };
}
