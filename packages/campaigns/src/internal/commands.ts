import { SpeechCommands } from '@applejack/characters';
import { Refusal, type CharacterActor } from '@applejack/core';
import {
  AdjustTrack,
  CloseCampaign,
  EndSession,
  Invite,
  JoinCampaign,
  LeaveCampaign,
  MakeRoll,
  Narrate,
  OpenCampaign,
  RemoveParticipant,
  StartSession,
} from '../contract.ts';
import { RuleSystems } from '../rule-systems.ts';
import { found, requireAtTable } from './campaigns.ts';
import type { Deps } from './deps.ts';
import { showRoll } from './log.ts';
import {
  Accepted,
  Declined,
  GameMasterOnly,
  HasLeft,
  InvitationLapsed,
  NoSession,
  YouAreRemoved,
} from './messages.ts';
import { requireTrack, systemOf } from './tracks.ts';

export function serveCampaigns(deps: Deps): void {
  const {
    campaignTracks: tracks,
    campaigns,
    characters,
    commands,
    messages,
    notices,
    playSessions: sessions,
    registries,
  } = deps;
  const systems = registries.open(RuleSystems);

  function requireGameMaster({ characterId }: CharacterActor, campaignId: string): void {
    if (requireAtTable(campaigns, campaignId, characterId) !== 'game-master')
      throw new Refusal(GameMasterOnly());
  }

  function tellGameMaster(campaignId: string, characterId: string, news: typeof Accepted): void {
    const { gameMasterId, name: campaign } = found(campaigns.get(campaignId));
    const { name } = characters.require(characterId);
    notices.toast({ characterId: gameMasterId }, news({ name, campaign }));
  }

  const speech = registries.open(SpeechCommands);
  for (const command of [Invite, StartSession, Narrate, MakeRoll, AdjustTrack]) speech.add(command);

  commands.handle(OpenCampaign, ({ actor, input }) => {
    return { campaignId: campaigns.open({ ...input, gameMasterId: actor.characterId }).id };
  });
  commands.handle(CloseCampaign, ({ actor, input: { campaignId } }) => {
    requireGameMaster(actor, campaignId);
    campaigns.close(campaignId);
  });
  commands.handle(Invite, ({ actor, input: { campaignId, characterId } }) => {
    requireGameMaster(actor, campaignId);
    if (!deps.blocks.isBlocked(actor.characterId, characterId))
      campaigns.invite(campaignId, characterId);
  });
  commands.handle(JoinCampaign, ({ actor, input: { campaignId } }) => {
    campaigns.join(campaignId, actor.characterId);
    tellGameMaster(campaignId, actor.characterId, Accepted);
  });
  commands.handle(LeaveCampaign, ({ actor, input: { campaignId } }) => {
    const wasInvited = campaigns.roleOf(campaignId, actor.characterId) === 'invited';
    campaigns.remove(campaignId, actor.characterId);
    tellGameMaster(campaignId, actor.characterId, wasInvited ? Declined : HasLeft);
  });
  commands.handle(RemoveParticipant, ({ actor, input: { campaignId, characterId } }) => {
    requireGameMaster(actor, campaignId);
    const wasInvited = campaigns.roleOf(campaignId, characterId) === 'invited';
    campaigns.remove(campaignId, characterId);
    const news = wasInvited ? InvitationLapsed : YouAreRemoved;
    notices.toast({ characterId }, news({ campaign: found(campaigns.get(campaignId)).name }));
  });
  commands.handle(StartSession, ({ actor, input: { campaignId, title } }) => {
    requireGameMaster(actor, campaignId);
    return { sessionId: sessions.start(campaignId, title).id };
  });
  commands.handle(EndSession, ({ actor, input: { campaignId } }) => {
    requireGameMaster(actor, campaignId);
    sessions.end(campaignId);
  });
  commands.handle(Narrate, ({ actor, input: { campaignId, text } }) => {
    requireGameMaster(actor, campaignId);
    sessions.narrate(campaignId, text);
  });

  commands.handle(MakeRoll, ({ actor, input }) => {
    const rolledBy = actor.characterId;
    const fact = sessions.roll({ ...input, characterId: input.characterId ?? rolledBy, rolledBy });
    return showRoll(fact, (text) => messages.format(text, actor.locale));
  });

  commands.handle(AdjustTrack, ({ actor, input: { track, amount, note, ...holder } }) => {
    if (requireAtTable(campaigns, holder.campaignId, actor.characterId) === 'participant') {
      const campaign = found(campaigns.get(holder.campaignId));
      if (holder.characterId !== actor.characterId) throw new Refusal(GameMasterOnly());
      const { holderMay = [] } = requireTrack(systemOf(systems, campaign), holder, track);
      if (!holderMay.includes(amount > 0 ? 'raise' : 'lower')) throw new Refusal(GameMasterOnly());
      // Between sessions there is no log in which the table would see it.
      if (campaign.sessionId === null) throw new Refusal(NoSession());
    }
    return { value: tracks.adjust(holder, track, amount, note) };
  });
}
