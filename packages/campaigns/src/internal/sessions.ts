import { Refusal, type PayloadOf, type Phrase } from '@applejack/core';
import { Narrated, Rolled, Rolling, SessionEnded, SessionStarted } from '../contract.ts';
import type { Deps } from './deps.ts';
import { Narration, Note } from './fields.ts';
import { RuleSystems, type RuleSystem, type TrackValues } from '../rule-systems.ts';
import type { PlaySession, PlaySessions, TrackHolder } from '../services.ts';
import { found, requireAtTable } from './campaigns.ts';
import {
  GameMasterOnly,
  InSession,
  NoSession,
  TooManySessions,
  UnknownSystem,
} from './messages.ts';
import { CampaignRows, SessionLogs, SessionRows } from './tables.ts';
import { requireTrack, systemOf } from './tracks.ts';

export function whyNotStart(deps: Deps, campaignId: string): Phrase | undefined {
  const { campaigns, registries, settings, store } = deps;
  const { system, sessionId } = found(campaigns.get(campaignId));
  const max = settings.maxSessions;
  if (!registries.open(RuleSystems).get(system)) return UnknownSystem({ system });
  if (sessionId !== null) return InSession();
  const count = store.open(SessionRows).count('campaign', campaignId);
  return count >= max ? TooManySessions({ max }) : undefined;
}

export function createSessions(deps: Deps): PlaySessions {
  const {
    campaignTracks: tracks,
    campaigns,
    characters,
    clock,
    events,
    history,
    random,
    registries,
    store,
  } = deps;
  const logs = history.open(SessionLogs);
  const systems = registries.open(RuleSystems);
  const [campaignRows, rows] = [store.open(CampaignRows), store.open(SessionRows)];

  function underWay(campaignId: string): PlaySession {
    const { sessionId } = found(campaigns.get(campaignId));
    const session = sessionId === null ? undefined : rows.get(sessionId);
    if (!session) throw new Refusal(NoSession());
    return session;
  }

  /** What a roll gives beyond a track's ends is lost, and the roll stands. */
  function apply(system: RuleSystem, holder: TrackHolder, changes: TrackValues = {}): void {
    for (const [name, amount] of Object.entries(changes)) {
      const { max } = requireTrack(system, holder, name);
      const value = tracks.of(holder)[name] ?? 0;
      tracks.adjust(holder, name, Math.min(Math.max(amount, -value), max - value));
    }
  }

  return {
    get: (sessionId) => rows.get(sessionId),
    of: (campaignId) => rows.find('campaign', campaignId).toSorted((a, b) => b.number - a.number),
    log: (sessionId, request) => logs.page(sessionId, request),

    start(campaignId, title = ''): PlaySession {
      const campaign = found(campaignRows.get(campaignId));
      const reason = whyNotStart(deps, campaignId);
      if (reason) throw new Refusal(reason);
      const session = {
        campaignId,
        number: rows.count('campaign', campaignId) + 1,
        title: Note.parse(title),
      };
      return store.transact('campaigns.start-session', () => {
        const row = rows.put({
          ...session,
          id: random.id(),
          startedAtMs: clock.realNow(),
          endedAtMs: null,
        });
        campaignRows.put({ ...campaign, sessionId: row.id });
        events.publish(SessionStarted, { ...session, sessionId: row.id });
        return row;
      });
    },

    end(campaignId): void {
      const session = underWay(campaignId);
      const { id: sessionId, number, title } = session;
      store.transact('campaigns.end-session', () => {
        rows.put({ ...session, endedAtMs: clock.realNow() });
        campaignRows.put({ ...found(campaignRows.get(campaignId)), sessionId: null });
        events.publish(SessionEnded, { campaignId, sessionId, number, title });
      });
    },

    narrate(campaignId, text): void {
      events.publish(Narrated, {
        campaignId,
        sessionId: underWay(campaignId).id,
        text: Narration.parse(text),
      });
    },

    roll({ campaignId, characterId, rolledBy, input: sent, note = '' }): PayloadOf<typeof Rolled> {
      const isGameMaster = requireAtTable(campaigns, campaignId, rolledBy) === 'game-master';
      if (!isGameMaster && characterId !== rolledBy) throw new Refusal(GameMasterOnly());
      const holder =
        isGameMaster && characterId === rolledBy ? undefined : { campaignId, characterId };
      const participant = holder ? tracks.of(holder) : null;
      const system = systemOf(systems, found(campaigns.get(campaignId)));
      const sessionId = underWay(campaignId).id;
      const { input, roll } = system.accept(sent);
      const request = {
        campaignId,
        sessionId,
        characterId,
        rolledBy,
        system: system.name,
        input,
        note: Note.parse(note),
      };

      return store.transact('campaigns.roll', () => {
        events.propose(Rolling, request);
        const { changes, ...result } = roll({
          random,
          participant,
          campaign: tracks.of({ campaignId }),
        });
        const fact = { ...result, ...request, characterName: characters.require(characterId).name };
        events.publish(Rolled, fact);
        if (holder) apply(system, holder, changes?.participant);
        apply(system, { campaignId }, changes?.campaign);
        return fact;
      });
    },
  };
}
