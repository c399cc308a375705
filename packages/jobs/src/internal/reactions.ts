import { CharacterEntered, IdleChanged, type CharacterData } from '@applejack/characters';
import { AccountAccessRules } from '@applejack/economy';
import { jobName } from '../content.ts';
import { DutyChanged, JobLeft, jobAccount } from '../contract.ts';
import type { Deps } from './deps.ts';
import { jobLuggage } from './luggage.ts';
import { SlotFreed, SlotLost } from './messages.ts';
import { isFull } from './rules.ts';
import { Duties, Holdings, OwedPaydays, TurnDue, WaitOver, Waits } from './tables.ts';

const ATOMIC = { delivery: 'atomic' } as const;

/** Frees a slot while its worker is away or idle, and forgets a character that is deleted. */
export function workerData(deps: Deps): CharacterData {
  const { clock, events, jobs, notices, store } = deps;
  const owed = store.open(OwedPaydays);
  const duties = store.open(Duties);
  const holdings = store.open(Holdings);
  const waits = store.open(Waits);

  function takeSlot({ characterId }: { characterId: string }): void {
    const duty = duties.get(characterId);
    if (!duty || duty.isPresent) return;
    const job = jobs.get(duty.job);
    if (job && isFull(job, duties.count('slot', job.id))) {
      duties.delete(characterId);
      events.publish(DutyChanged, { characterId, from: job.id, to: null });
      notices.toast({ characterId }, SlotLost({ job: jobName(job) }), 'warning');
    } else duties.put({ ...duty, isPresent: true });
  }

  function freeSlot(characterId: string): void {
    const duty = duties.get(characterId);
    if (duty?.isPresent) duties.put({ ...duty, isPresent: false });
  }

  function forget(characterId: string): void {
    if (owed.delete(characterId)) clock.cancel(TurnDue, characterId);
    duties.delete(characterId);
    for (const { id } of waits.find('character', characterId)) {
      waits.delete(id);
      clock.cancel(WaitOver, id);
    }
    for (const { id, job } of holdings.find('character', characterId)) {
      holdings.delete(id);
      events.publish(JobLeft, { characterId, job, reason: 'jobs.character-deleted' });
    }
  }

  function followIdleness({ characterId, isIdle }: { characterId: string; isIdle: boolean }): void {
    if (!isIdle) {
      takeSlot({ characterId });
      return;
    }
    freeSlot(characterId);
    const job = jobs.get(duties.get(characterId)?.job ?? '');
    if (job?.slots) notices.toast({ characterId }, SlotFreed({ job: jobName(job) }), 'warning');
  }

  events.subscribe(CharacterEntered, takeSlot, ATOMIC);
  events.subscribe(IdleChanged, followIdleness, ATOMIC);

  clock.handle(WaitOver, (id) => void waits.delete(id));
  return {
    owner: 'jobs',
    characterIds: () => [
      ...[...holdings.all(), ...waits.all()].map(({ characterId }) => characterId),
      ...[...duties.all(), ...owed.all()].map(({ id }) => id),
    ],
    left: freeSlot,
    deleted: forget,
    luggage: jobLuggage(deps),
  };
}

/** Access follows the job and the grade, so there is nothing to revoke on a dismissal. */
export function shareAccounts({ jobs, registries }: Deps): void {
  const rules = registries.open(AccountAccessRules);
  rules.add((characterId) =>
    jobs
      .positionsOf(characterId)
      .flatMap(({ job, grade: { accountRole: role } }) =>
        role ? [{ account: jobAccount(job.id), name: jobName(job), role }] : [],
      ),
  );
}
