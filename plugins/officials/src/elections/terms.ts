import { JobJoined, JobLeft } from '@applejack/jobs';
import { MAYOR } from '../contract.ts';
import type { Deps } from '../deps.ts';
import { TOWN } from '../tables.ts';
import { OfficeOpen } from './messages.ts';
import { TermOver, Terms } from './tables.ts';

const MAX_BEAT_SECONDS = 60;

export function startTerm({ clock, settings, store }: Deps): void {
  const afterMs = settings.elections.termSeconds * 1000;
  store.open(Terms).put({ id: TOWN, untilMs: clock.now() + afterMs, awaySeconds: 0 });
  clock.schedule(TermOver, { key: TOWN, afterMs, payload: null });
}

/** A term's end takes nothing from the mayor, who stays until someone is elected. It lets others stand. */
export function keepTerms(deps: Deps, callOff: () => void): void {
  const { clock, events, jobs, law, notices, presence, settings, store } = deps;
  const { absenceSeconds, isEnabled } = settings.elections;
  const terms = store.open(Terms);
  const beatSeconds = Math.min(absenceSeconds, MAX_BEAT_SECONDS);

  function endTerm(): void {
    clock.cancel(TermOver, TOWN);
    if (terms.delete(TOWN) && isEnabled) notices.toast('everyone', OfficeOpen());
  }

  clock.handle(TermOver, endTerm);
  if (!isEnabled) return;

  // A mayor whom staff name has a term too, and any election under way is off.
  events.subscribe(
    JobJoined,
    ({ job }) => {
      if (job !== MAYOR) return;
      callOff();
      startTerm(deps);
    },
    { delivery: 'atomic' },
  );
  events.subscribe(JobLeft, ({ job }) => {
    if (job === MAYOR && !jobs.holdersOf(MAYOR).length) endTerm();
  });

  clock.every(beatSeconds * 1000, () => {
    const term = terms.get(TOWN);
    if (!term) return;
    const isThere = jobs.holdersOf(MAYOR).some((id) => !presence.isIdle(id) && !law.isJailed(id));
    const awaySeconds = isThere ? 0 : term.awaySeconds + beatSeconds;
    if (awaySeconds >= absenceSeconds) endTerm();
    else if (awaySeconds !== term.awaySeconds) terms.put({ ...term, awaySeconds });
  });
}
