import { ElectionEnded, MAYOR } from '../contract.ts';
import type { Deps } from '../deps.ts';
import { TOWN } from '../tables.ts';
import { tryTo } from '../try-to.ts';
import { Elected, NobodyElected } from './messages.ts';
import { Candidates, Elections, NOBODY, PhaseOver, Results, Votes } from './tables.ts';
import { startTerm } from './terms.ts';

/** Forgets the election under way, if there is one. */
export function clearElection({ clock, store }: Deps): void {
  store.open(Elections).delete(TOWN);
  clock.cancel(PhaseOver, TOWN);
  for (const table of [store.open(Candidates), store.open(Votes)])
    for (const { id } of table.all()) table.delete(id);
}

function swearIn(deps: Deps, characterId: string): void {
  const { jobs, store } = deps;
  // Hiring replaces the others, but a winner who holds the job already is not hired.
  for (const id of jobs.holdersOf(MAYOR))
    if (id !== characterId) jobs.dismiss(id, MAYOR, ElectionEnded.name);
  jobs.hire(characterId, MAYOR, { ignoresMaxJobs: true });
  startTerm(deps);
  if (!jobs.whyNot({ characterId, job: MAYOR, step: 'go-on-duty' }))
    tryTo(store, () => jobs.setDuty(characterId, MAYOR));
}

/** Ends the election. A winner has the most votes, and more than there are for nobody. */
export function countVotes(deps: Deps): void {
  const { characters, events, notices, random, settings, store } = deps;
  const votes = store.open(Votes);
  const against = votes.count('candidate', NOBODY);
  const tally = store
    .open(Candidates)
    .all()
    .filter(({ characterId }) => characters.get(characterId))
    .map(({ characterId }) => ({ characterId, votes: votes.count('candidate', characterId) }))
    .sort((a, b) => b.votes - a.votes);
  clearElection(deps);

  const needed = Math.max(tally[0]?.votes ?? 0, against + 1, settings.elections.minVotes);
  const leaders = tally.filter((each) => each.votes >= needed);
  const chosenId = leaders.length ? random.pick(leaders).characterId : null;
  const winnerId =
    chosenId !== null && tryTo(store, () => swearIn(deps, chosenId)) ? chosenId : null;
  const isByLot = winnerId !== null && leaders.length > 1;

  const nameOf = (characterId: string): string => characters.require(characterId).name;
  const named = tally.map((each) => ({
    name: nameOf(each.characterId),
    votes: each.votes,
    hasWon: each.characterId === winnerId,
  }));
  if (named.length) store.open(Results).put({ id: TOWN, tally: named, against, isByLot });
  events.publish(ElectionEnded, { winnerId, isByLot, tally, against });
  notices.toast(
    'everyone',
    winnerId === null ? NobodyElected() : Elected({ name: nameOf(winnerId) }),
  );
}
