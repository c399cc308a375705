import { Refusal, definePanel, type Block, type PanelRow, type RowOf } from '@applejack/core';
import { Interactions } from '@applejack/world';
import { MAYOR, ReadElection, Stand, Vote, Withdraw } from '../contract.ts';
import type { Deps } from '../deps.ts';
import { TOWN } from '../tables.ts';
import * as Say from './messages.ts';
import type { Rules } from './rules.ts';
import { Candidates, Elections, NOBODY, Results, Votes } from './tables.ts';

const MAX_MANIFESTO_LENGTH = Stand.input.shape.manifesto.unwrap().maxLength ?? undefined;

/** A town that held no elections before may have many who hold the job. */
const MAX_MAYORS_LISTED = 5;

const ElectionPanel = definePanel({
  name: 'officials.election',
  title: Say.Title(),
  display: 'window',
});
const StatusPanel = definePanel({
  name: 'officials.election-status',
  title: Say.Title(),
  area: 'status',
  order: 120,
});

const minutesIn = (seconds: number): { minutes: number } => ({ minutes: Math.ceil(seconds / 60) });
const countdownOf = ({ phase, untilMs }: RowOf<typeof Elections>): Block & { type: 'text' } => ({
  type: 'text',
  text: phase === 'voting' ? Say.BallotClosesIn() : Say.BallotOpensIn(),
  untilMs,
});

export function showElection(deps: Deps, rules: Rules): void {
  const { characters, commands, conditions, hud, jobs, registries, settings, store } = deps;
  const { absenceSeconds, isEnabled, nominationSeconds } = settings.elections;
  const candidates = store.open(Candidates);
  const elections = store.open(Elections);
  const results = store.open(Results);
  const votes = store.open(Votes);

  const personRow = (characterId: string): PanelRow => ({
    id: characterId,
    characterId,
    title: characters.get(characterId)?.name ?? '',
  });

  /** The candidate that the viewer's account has voted for, unless they have withdrawn. */
  function choiceOf(viewerId: string): string | undefined {
    const id = votes.get(characters.require(viewerId).accountId)?.candidateId;
    return id === NOBODY || (id && candidates.findOne('character', id)) ? id : undefined;
  }

  function candidateRows(viewerId: string): PanelRow[] {
    const withdraw = {
      label: Say.WithdrawLabel(),
      command: Withdraw.name,
      ask: Say.WithdrawQuestion(),
      isQuiet: true,
    };
    return candidates.all().map(({ characterId, manifesto }) => ({
      ...personRow(characterId),
      details: manifesto ? [manifesto] : [],
      actions: characterId === viewerId ? [withdraw] : [],
    }));
  }

  function ballot(viewerId: string): Block[] {
    const unavailable = rules.whyNotVote(viewerId);
    const choice = choiceOf(viewerId);
    const all: PanelRow[] = [...candidateRows(viewerId), { id: NOBODY, title: Say.Nobody() }];
    const rows = all.map(({ id, actions = [], ...row }): PanelRow => {
      const input = id === NOBODY ? undefined : { candidateId: id };
      const vote = {
        label: Say.VoteLabel(),
        command: Vote.name,
        input,
        unavailable,
        isQuiet: id === NOBODY,
      };
      const shown = { ...row, id: id || 'nobody' };
      return id === choice
        ? { ...shown, isChosen: true, tags: [{ text: Say.YourVote(), mood: 'good' }], actions }
        : { ...shown, actions: [vote, ...actions] };
    });
    return [
      { type: 'rows', rows },
      { type: 'text', style: unavailable ? 'note' : 'hint', text: unavailable ?? Say.BallotHint() },
    ];
  }

  function standing(viewerId: string): Block {
    const reason = rules.whyNotStand(viewerId);
    if (reason) return { type: 'text', style: 'note', text: reason };
    const own = candidates.findOne('character', viewerId);
    const field = { name: 'manifesto', label: Say.ManifestoLabel(), max: MAX_MANIFESTO_LENGTH };
    return {
      type: 'form',
      label: own ? Say.RewriteLabel() : Say.StandLabel(),
      command: Stand.name,
      unavailable: conditions.whyNot(viewerId),
      keepsValues: true,
      fields: [{ ...field, kind: 'paragraph', initial: own?.manifesto }],
    };
  }

  function lastResult(): Block[] {
    const result = results.get(TOWN);
    if (!result) return [];
    const won = { text: result.isByLot ? Say.WonByLot() : Say.Won(), mood: 'good' } as const;
    const nobody = { name: Say.Nobody(), votes: result.against, hasWon: false };
    const rows = [...result.tally, ...(result.against ? [nobody] : [])].map((each, index) => ({
      id: String(index),
      title: each.name,
      tags: each.hasWon ? [won] : [],
      value: Say.VoteCount({ votes: each.votes }),
    }));
    return [{ type: 'section', title: Say.LastTitle(), blocks: [{ type: 'rows', rows }] }];
  }

  function betweenElections(viewerId: string): Block[] {
    const untilMs = rules.termEndsAtMs();
    const details = [Say.MayorLabel(), ...(untilMs === undefined ? [Say.Caretaker()] : [])];
    const rows = jobs
      .holdersOf(MAYOR)
      .slice(0, MAX_MAYORS_LISTED)
      .map((id) => ({ ...personRow(id), details }));
    const next: Block[] =
      untilMs === undefined
        ? [{ type: 'text', text: Say.HowItWorks(minutesIn(nominationSeconds)) }, standing(viewerId)]
        : [
            { type: 'text', text: Say.TermEndsIn(), untilMs },
            { type: 'text', style: 'hint', text: Say.AbsenceHint(minutesIn(absenceSeconds)) },
          ];
    return [{ type: 'rows', rows, empty: Say.NoMayor() }, ...next, ...lastResult()];
  }

  commands.handle(ReadElection, ({ actor: { characterId } }) => {
    if (!isEnabled) throw new Refusal(Say.NoElections());
    hud.open({ characterId }, ElectionPanel);
  });
  if (!isEnabled) return;

  hud.register(ElectionPanel, ({ actor: { characterId } }) => {
    const election = elections.get(TOWN);
    if (!election) return betweenElections(characterId);
    const countdown = { ...countdownOf(election), sinceMs: election.sinceMs };
    if (election.phase === 'voting') return [countdown, ...ballot(characterId)];
    const list: Block = {
      type: 'rows',
      rows: candidateRows(characterId),
      empty: Say.NoCandidates(),
    };
    return [
      countdown,
      { type: 'section', title: Say.CandidatesTitle(), blocks: [list] },
      standing(characterId),
    ];
  });

  hud.register(StatusPanel, ({ actor: { characterId } }) => {
    const election = elections.get(TOWN);
    if (!election) return null;
    const isToVote = !rules.whyNotVote(characterId) && choiceOf(characterId) === undefined;
    const open = {
      label: isToVote ? Say.VoteLabel() : Say.OpenLabel(),
      panel: ElectionPanel.name,
      isQuiet: !isToVote,
    };
    return [{ ...countdownOf(election), style: 'hint', actions: [open] }];
  });

  registries.open(Interactions).add({
    place: (_, { name }) =>
      name === settings.offices[0] ? [{ label: Say.Title(), panel: ElectionPanel }] : [],
  });
}
