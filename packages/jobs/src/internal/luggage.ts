import { defineLuggage, type Luggage } from '@applejack/characters';
import { Refusal } from '@applejack/core';
import { z } from 'zod';
import { DutyChanged, JobJoined, JobLeft, JoiningJob, jobAccount } from '../contract.ts';
import { LocalJobs } from '../services.ts';
import type { Deps } from './deps.ts';
import { hasRoomForJob } from './rules.ts';
import { Duties, Holdings, Waits, workerKey } from './tables.ts';

const Held = z.object({ job: z.string(), grade: z.string(), paydays: z.int().min(0) });

/** Jobs travel with their grades, off duty. One that a world lacks, or will not let the character have, is kept for the next. */
export function jobLuggage(deps: Deps): Luggage {
  const { economy, events, jobs, registries, settings, store } = deps;
  const [duties, holdings, waits] = [store.open(Duties), store.open(Holdings), store.open(Waits)];
  const localJobs = registries.open(LocalJobs);

  const travels = (job: string): boolean =>
    !!jobs.get(job) &&
    ![settings.defaultJob, ...settings.localJobs, ...localJobs.all()].includes(job);

  function mayTakeUp(characterId: string, job: string): boolean {
    if (waits.get(workerKey(characterId, job))) return false;
    if (!hasRoomForJob(jobs.positionsOf(characterId), settings)) return false;
    try {
      events.propose(JoiningJob, { characterId, job });
      return true;
    } catch (error) {
      if (!(error instanceof Refusal) || error.isTemporary) throw error;
      return false;
    }
  }

  return defineLuggage({
    schema: z.object({ jobs: z.array(Held) }),

    pack(characterId) {
      const held = holdings.find('character', characterId).filter(({ job }) => travels(job));
      for (const { id, job } of held) {
        holdings.delete(id);
        if (duties.get(characterId)?.job === job) {
          duties.delete(characterId);
          events.publish(DutyChanged, { characterId, from: job, to: null });
        }
        events.publish(JobLeft, { characterId, job, reason: 'travel.departure' });
      }
      return held.length ? { jobs: held.map((row) => Held.parse(row)) } : undefined;
    },

    unpack(characterId, contents, { isForced }) {
      const left: z.output<typeof Held>[] = [];
      for (const held of contents.jobs) {
        const { job } = held;
        const id = workerKey(characterId, job);
        const present = holdings.get(id);
        if (!travels(job) || !(present ?? (isForced || mayTakeUp(characterId, job)))) {
          left.push(held);
          continue;
        }
        // It was hired again while this was unopened, or while it was away. The higher grade counts.
        const level = jobs.get(job)?.grades.findIndex((grade) => grade.id === held.grade) ?? 0;
        if (present && level <= (jobs.positionIn(characterId, job)?.level ?? 0)) continue;
        holdings.put({ id, characterId, ...held });
        economy.openAccount(jobAccount(job));
        if (!present) events.publish(JobJoined, { characterId, job });
      }
      return left.length ? { jobs: left } : undefined;
    },
  });
}
