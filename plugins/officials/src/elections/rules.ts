import type { Phrase } from '@applejack/core';
import { whyNotServe } from '../appointments.ts';
import { MAYOR } from '../contract.ts';
import type { Deps } from '../deps.ts';
import { TOWN } from '../tables.ts';
import * as Say from './messages.ts';
import { Candidates, Elections, Residents, Terms } from './tables.ts';

/** Who may stand and vote. The commands and the panel share it, so they agree. */
export interface Rules {
  /** The end of the term, while there is a mayor who cannot be challenged. */
  termEndsAtMs(): number | undefined;
  whyNotStand(characterId: string): Phrase | undefined;
  whyNotVote(characterId: string): Phrase | undefined;
}

export function createRules(deps: Deps): Rules {
  const { characters, jobs, store } = deps;
  const { isEnabled, maxCandidates, minPlayedSeconds } = deps.settings.elections;
  const candidates = store.open(Candidates);
  const elections = store.open(Elections);
  const residents = store.open(Residents);
  const terms = store.open(Terms);

  // The mayor may have gone while the plugin was away.
  const termEndsAtMs = (): number | undefined =>
    jobs.holdersOf(MAYOR).length ? terms.get(TOWN)?.untilMs : undefined;

  function whyTooNew(accountId: string): Phrase | undefined {
    const seconds = minPlayedSeconds - (residents.get(accountId)?.seconds ?? 0);
    return seconds > 0 ? Say.TooNew({ minutes: Math.ceil(seconds / 60) }) : undefined;
  }

  return {
    termEndsAtMs,

    whyNotStand(characterId): Phrase | undefined {
      if (!isEnabled) return Say.NoElections();
      const { accountId } = characters.require(characterId);
      const standingId = candidates.get(accountId)?.characterId;
      if (elections.get(TOWN)?.phase === 'voting') return Say.NominationsClosed();
      if (standingId) return standingId === characterId ? undefined : Say.OneForEach();
      if (termEndsAtMs() !== undefined) return Say.TermRuns();
      if (candidates.size() >= maxCandidates) return Say.BallotFull();
      return whyTooNew(accountId) ?? whyNotServe(deps, characterId);
    },

    whyNotVote: (characterId) =>
      elections.get(TOWN)?.phase === 'voting'
        ? whyTooNew(characters.require(characterId).accountId)
        : Say.NoBallot(),
  };
}
