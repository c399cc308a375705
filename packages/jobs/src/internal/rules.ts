import type { Job } from '../content.ts';
import type { Position } from '../services.ts';
import type { Settings } from './settings.ts';

export function isFull({ slots }: Job, onDutyCount: number): boolean {
  return slots !== undefined && onDutyCount >= slots;
}

export function hasRoomForJob(held: readonly Position[], settings: Settings): boolean {
  return held.filter(({ isDefault }) => !isDefault).length < settings.maxJobs;
}

/** Whether someone on this duty has a say over one grade of a job. */
export function commands(duty: Position | undefined, job: Job, level: number): boolean {
  if (!duty) return false;
  if (duty.job.id === job.id) return duty.grade.canManage && duty.level > level;
  return job.group !== undefined && duty.job.group === job.group && duty.job.rank > job.rank;
}

/** Nobody manages themselves, even through a higher job that they also hold. */
export function manages(duty: Position | undefined, worker: Position, level: number): boolean {
  return duty?.characterId !== worker.characterId && commands(duty, worker.job, level);
}
