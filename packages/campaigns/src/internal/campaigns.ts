import type { CharacterData } from '@applejack/characters';
import { Refusal, type Phrase } from '@applejack/core';
import {
  CampaignClosed,
  CampaignOpened,
  InvitingParticipant,
  JoiningCampaign,
  OpeningCampaign,
  ParticipantInvited,
  ParticipantJoined,
  ParticipantLeft,
} from '../contract.ts';
import type { Deps } from './deps.ts';
import { CampaignName } from './fields.ts';
import { RuleSystems } from '../rule-systems.ts';
import { Campaigns, type Campaign, type CampaignRole } from '../services.ts';
import {
  AlreadyIn,
  Full,
  GameMasterStays,
  InvitationLapsed,
  InvitedTooOften,
  JoinedTooMany,
  NotInvited,
  NotParticipant,
  RunsTooMany,
  UnknownCampaign,
  UnknownSystem,
  WasClosed,
  YouAreInvited,
} from './messages.ts';
import { CampaignRows, MemberRows, SessionRows, memberId } from './tables.ts';

export function found<C extends Campaign>(campaign: C | undefined): C {
  if (!campaign) throw new Refusal(UnknownCampaign());
  return campaign;
}

/** Outsiders get the answer for no campaign, and so learn nothing of it. */
export function requireAtTable(
  campaigns: Campaigns,
  campaignId: string,
  characterId: string,
): 'game-master' | 'participant' {
  const role = campaigns.roleOf(campaignId, characterId);
  if (role === undefined || role === 'invited') throw new Refusal(UnknownCampaign());
  return role;
}

function countRoles({ store }: Deps, characterId: string, role: CampaignRole): number {
  const members = store.open(MemberRows).find('character', characterId);
  return members.filter((member) => member.role === role).length;
}

export function whyNotInvite({ settings, store }: Deps, campaignId: string): Phrase | undefined {
  const max = settings.maxParticipants;
  return store.open(MemberRows).count('campaign', campaignId) > max ? Full({ max }) : undefined;
}

export function whyNotJoin(deps: Deps, characterId: string): Phrase | undefined {
  const max = deps.settings.maxJoined;
  return countRoles(deps, characterId, 'participant') >= max ? JoinedTooMany({ max }) : undefined;
}

export function createCampaigns(deps: Deps): Campaigns {
  const {
    campaigns,
    characters,
    events,
    notices,
    playSessions,
    random,
    registries,
    settings,
    store,
  } = deps;
  const systems = registries.open(RuleSystems);
  const [rows, members, sessions] = [
    store.open(CampaignRows),
    store.open(MemberRows),
    store.open(SessionRows),
  ];

  const roleOf = (campaignId: string, characterId: string): CampaignRole | undefined =>
    members.get(memberId(campaignId, characterId))?.role;

  function seat(campaignId: string, characterId: string, role: CampaignRole): void {
    members.put({
      id: memberId(campaignId, characterId),
      campaignId,
      characterId,
      role,
      tracks: [],
    });
  }

  function remove(campaignId: string, characterId: string): void {
    const role = roleOf(campaignId, characterId);
    if (!role) throw new Refusal(NotParticipant());
    if (role === 'game-master') throw new Refusal(GameMasterStays());
    store.transact('campaigns.remove', () => {
      members.delete(memberId(campaignId, characterId));
      events.publish(ParticipantLeft, { campaignId, characterId });
    });
  }

  return {
    get: (campaignId) => rows.get(campaignId),
    of: (characterId) =>
      members.find('character', characterId).map(({ campaignId }) => found(rows.get(campaignId))),
    members: (campaignId, role) =>
      members
        .find('campaign', campaignId)
        .flatMap((member) => (member.role === role ? member.characterId : [])),
    roleOf,
    remove,

    open({ gameMasterId, name, system }): Campaign {
      const opening = { gameMasterId, name: CampaignName.parse(name), system };
      characters.require(gameMasterId);
      if (!systems.get(system)) throw new Refusal(UnknownSystem({ system }));
      if (countRoles(deps, gameMasterId, 'game-master') >= settings.maxRun) {
        throw new Refusal(RunsTooMany({ max: settings.maxRun }));
      }
      return store.transact('campaigns.open', () => {
        events.propose(OpeningCampaign, opening);
        const campaign = rows.put({ id: random.id(), ...opening, sessionId: null, tracks: [] });
        seat(campaign.id, gameMasterId, 'game-master');
        events.publish(CampaignOpened, { campaignId: campaign.id, ...opening });
        return campaign;
      });
    },

    close(campaignId): void {
      const { sessionId, gameMasterId, name: campaign } = found(rows.get(campaignId));
      store.transact('campaigns.close', () => {
        if (sessionId !== null) playSessions.end(campaignId);
        for (const { characterId, role } of members.find('campaign', campaignId)) {
          if (characterId === gameMasterId) continue;
          campaigns.remove(campaignId, characterId);
          const news = role === 'invited' ? InvitationLapsed : WasClosed;
          notices.toast({ characterId }, news({ campaign }));
        }
        members.delete(memberId(campaignId, gameMasterId));
        for (const { id } of sessions.find('campaign', campaignId)) sessions.delete(id);
        rows.delete(campaignId);
        events.publish(CampaignClosed, { campaignId });
      });
    },

    invite(campaignId, characterId): void {
      const { name, gameMasterId } = found(rows.get(campaignId));
      characters.require(characterId);
      if (campaigns.roleOf(campaignId, characterId)) throw new Refusal(AlreadyIn());
      const reason = whyNotInvite(deps, campaignId);
      if (reason) throw new Refusal(reason);
      if (countRoles(deps, characterId, 'invited') >= settings.maxInvitations)
        throw new Refusal(InvitedTooOften());
      store.transact('campaigns.invite', () => {
        events.propose(InvitingParticipant, { campaignId, characterId });
        seat(campaignId, characterId, 'invited');
        events.publish(ParticipantInvited, { campaignId, characterId });
        const gameMaster = characters.require(gameMasterId).name;
        notices.toast({ characterId }, YouAreInvited({ gameMaster, campaign: name }));
      });
    },

    join(campaignId, characterId): void {
      if (campaigns.roleOf(campaignId, characterId) !== 'invited') throw new Refusal(NotInvited());
      const reason = whyNotJoin(deps, characterId);
      if (reason) throw new Refusal(reason);
      store.transact('campaigns.join', () => {
        events.propose(JoiningCampaign, { campaignId, characterId });
        seat(campaignId, characterId, 'participant');
        events.publish(ParticipantJoined, { campaignId, characterId });
      });
    },
  };
}

export function memberData({ campaigns, store }: Deps): CharacterData {
  const members = store.open(MemberRows);
  return {
    owner: 'campaigns',
    // A campaign's other members are here.
    luggage: 'stays',
    characterIds: () => members.keys('character').map(String),
    deleted(characterId): void {
      for (const { id, gameMasterId } of campaigns.of(characterId)) {
        if (gameMasterId === characterId) campaigns.close(id);
        else campaigns.remove(id, characterId);
      }
    },
  };
}
