import { SpeechCommands } from '@applejack/characters';
import { PrivateFacts, Refusal, privateFact } from '@applejack/core';
import {
  BallotOpened,
  CandidateStood,
  CandidateWithdrew,
  ReadVotes,
  Stand,
  StandingForMayor,
  Vote,
  VoteCast,
  Withdraw,
} from '../contract.ts';
import type { Deps, Stored } from '../deps.ts';
import { TOWN } from '../tables.ts';
import { clearElection, countVotes } from './count.ts';
import * as Say from './messages.ts';
import { showElection } from './panels.ts';
import { countPlay } from './residents.ts';
import { createRules } from './rules.ts';
import { Candidates, Elections, NOBODY, PhaseOver, Votes } from './tables.ts';
import { keepTerms } from './terms.ts';

/** Nothing runs until someone stands. Nominations, a ballot and the count then follow by themselves. */
export function holdElections(deps: Deps): Stored {
  const { characters, clock, commands, events, notices, permissions, registries, store } = deps;
  const { isEnabled, nominationSeconds, votingSeconds } = deps.settings.elections;
  const candidates = store.open(Candidates);
  const elections = store.open(Elections);
  const votes = store.open(Votes);
  const rules = createRules(deps);

  function enterPhase(phase: 'nominations' | 'voting'): void {
    const afterMs = (phase === 'voting' ? votingSeconds : nominationSeconds) * 1000;
    elections.put({ id: TOWN, phase, sinceMs: clock.now(), untilMs: clock.now() + afterMs });
    clock.schedule(PhaseOver, { key: TOWN, afterMs, payload: null });
  }

  /** The election goes on without them, so that standing and withdrawing cannot call one after another. */
  function withdraw(characterId: string): boolean {
    const candidate = candidates.findOne('character', characterId);
    if (!candidate) return false;
    candidates.delete(candidate.id);
    // The votes stay until the count, since the journal would show whose were deleted.
    for (const { id } of votes.find('candidate', characterId))
      notices.toast({ accountId: id }, Say.VoteAgain(), 'warning');
    events.publish(CandidateWithdrew, { characterId });
    return true;
  }

  registries.open(SpeechCommands).add(Stand);
  commands.handle(Stand, ({ actor: { characterId }, input: { manifesto } }) => {
    const reason = rules.whyNotStand(characterId);
    if (reason) throw new Refusal(reason);
    const { accountId, name } = characters.require(characterId);
    events.propose(StandingForMayor, { characterId, manifesto });
    candidates.put({ id: accountId, characterId, manifesto });
    events.publish(CandidateStood, { characterId, manifesto });
    if (elections.get(TOWN)) return;
    enterPhase('nominations');
    notices.toast('everyone', Say.Called({ name }));
  });

  commands.handle(Withdraw, ({ actor }) => {
    if (!withdraw(actor.characterId)) throw new Refusal(Say.NotStanding());
  });

  permissions.declare(ReadVotes);
  registries.open(PrivateFacts).add(privateFact(VoteCast, ReadVotes));
  commands.handle(Vote, ({ actor: { characterId }, input: { candidateId } }) => {
    const reason = rules.whyNotVote(characterId);
    if (reason) throw new Refusal(reason);
    if (candidateId !== undefined && !candidates.findOne('character', candidateId))
      throw new Refusal(Say.NotStanding());
    const { accountId } = characters.require(characterId);
    votes.put({ id: accountId, candidateId: candidateId ?? NOBODY });
    events.publish(VoteCast, { accountId, candidateId: candidateId ?? null });
  });

  clock.handle(PhaseOver, () => {
    if (!isEnabled) clearElection(deps);
    else if (elections.get(TOWN)?.phase === 'nominations' && candidates.size()) {
      enterPhase('voting');
      const candidateIds = candidates.all().map(({ characterId }) => characterId);
      events.publish(BallotOpened, { candidateIds });
      notices.toast('everyone', Say.VoteNow());
    } else countVotes(deps);
  });

  keepTerms(deps, () => clearElection(deps));
  if (isEnabled) countPlay(deps);
  showElection(deps, rules);

  return {
    characterIds: () => candidates.all().map(({ characterId }) => characterId),
    deleted: (characterId) => void withdraw(characterId),
  };
}
