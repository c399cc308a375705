import { SpeechCommands, UnblockableCommands } from '@applejack/characters';
import { Refusal } from '@applejack/core';
import type { Job } from '../content.ts';
import {
  AssignJob,
  Demote,
  Dismiss,
  EndDuty,
  Hire,
  JoinJob,
  Promote,
  QuitJob,
  RemoveJob,
  StartDuty,
} from '../contract.ts';
import type { Position } from '../services.ts';
import type { Deps } from './deps.ts';
import { createJoining } from './joining.ts';
import { HighestGrade, LowestGrade, NoAuthority } from './messages.ts';
import { requireJob } from './positions.ts';
import { commands as hasSay, manages } from './rules.ts';

/** The id of the grade that staff typed, by its id or its name in any letter case. */
function gradeNamed({ grades }: Job, typed: string): string {
  const wanted = typed.toLowerCase();
  const grade =
    grades.find(({ id }) => id === wanted) ??
    grades.find(({ name }) => name.toLowerCase() === wanted);
  return grade?.id ?? typed;
}

export function serveJobs(deps: Deps): void {
  const { commands, jobs, registries, settings, world } = deps;
  const { whyNotHire, whyNotJoin } = createJoining(deps);

  /** One refusal for both cases, so that a stranger cannot learn who works where. */
  function requireManaged(bossId: string, target: { characterId: string; job: string }): Position {
    const worker = jobs.positionIn(target.characterId, requireJob(jobs, target.job).id);
    if (worker && manages(jobs.dutyOf(bossId), worker, worker.level)) return worker;
    throw new Refusal(NoAuthority());
  }

  commands.handle(JoinJob, ({ actor: { characterId }, input: { job } }) => {
    const reason = whyNotJoin(characterId, requireJob(jobs, job));
    if (reason) throw new Refusal(reason);
    if (settings.place !== null) world.requireAt(characterId, settings.place);
    jobs.hire(characterId, job);
    jobs.setDuty(characterId, job);
  });
  commands.handle(QuitJob, ({ actor, input }) => {
    jobs.dismiss(actor.characterId, input.job, QuitJob.name);
  });
  commands.handle(StartDuty, ({ actor: { characterId }, input: { job } }) => {
    const reason =
      jobs.positionIn(characterId, job) && jobs.whyNot({ characterId, job, step: 'go-on-duty' });
    if (reason) throw new Refusal(reason);
    jobs.setDuty(characterId, job);
  });
  commands.handle(EndDuty, ({ actor }) => {
    jobs.setDuty(actor.characterId, null);
  });

  registries.open(UnblockableCommands).add('jobs');
  const speech = registries.open(SpeechCommands);
  for (const command of [Hire, Promote, Demote]) speech.add(command);

  commands.handle(Hire, ({ actor, input: { characterId, job: jobId } }) => {
    const job = requireJob(jobs, jobId);
    const isBoss =
      characterId !== actor.characterId && hasSay(jobs.dutyOf(actor.characterId), job, 0);
    if (!isBoss) throw new Refusal(NoAuthority());
    world.requireReach(actor.characterId, characterId);
    const reason = whyNotHire(characterId, job);
    if (reason) throw new Refusal(reason);
    jobs.hire(characterId, jobId);
  });
  commands.handle(Promote, ({ actor, input }) => {
    const worker = requireManaged(actor.characterId, input);
    const grade = worker.job.grades[worker.level + 1];
    if (!grade) throw new Refusal(HighestGrade());
    if (!manages(jobs.dutyOf(actor.characterId), worker, worker.level + 1)) {
      throw new Refusal(NoAuthority());
    }
    jobs.setGrade(input.characterId, input.job, grade.id);
  });
  commands.handle(Demote, ({ actor, input }) => {
    const worker = requireManaged(actor.characterId, input);
    const grade = worker.job.grades[worker.level - 1];
    if (!grade) throw new Refusal(LowestGrade());
    jobs.setGrade(input.characterId, input.job, grade.id);
  });
  commands.handle(Dismiss, ({ actor, input }) => {
    requireManaged(actor.characterId, input);
    jobs.dismiss(input.characterId, input.job, Dismiss.name);
  });

  commands.handle(AssignJob, ({ input: { characterId, job, grade } }) => {
    jobs.hire(characterId, job);
    if (grade !== undefined)
      jobs.setGrade(characterId, job, gradeNamed(requireJob(jobs, job), grade));
    jobs.setDuty(characterId, job);
  });
  commands.handle(RemoveJob, ({ input: { characterId, job } }) => {
    jobs.dismiss(characterId, job, RemoveJob.name);
  });
}
