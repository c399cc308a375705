import { ParticipantJoined, SessionStarted } from '@applejack/campaigns';
import { DUALITY } from './contract.ts';
import type { Deps } from './deps.ts';

/** The party is known only when play begins, so the game master's Fear is counted out in the first session. */
export function giveStartingFear(deps: Deps): void {
  const { campaignTracks, campaigns, events, playSessions, settings } = deps;

  function giveFor(campaignId: string, characterCount: number): void {
    const campaign = campaigns.get(campaignId);
    if (campaign?.system !== DUALITY || playSessions.get(campaign.sessionId ?? '')?.number !== 1)
      return;
    const room = settings.maxFear - (campaignTracks.of({ campaignId }).fear ?? 0);
    const amount = Math.min(characterCount * settings.startingFearPerCharacter, room);
    campaignTracks.adjust({ campaignId }, 'fear', amount);
  }

  const atomic = { delivery: 'atomic' } as const;
  events.subscribe(
    SessionStarted,
    ({ campaignId }) => {
      giveFor(campaignId, campaigns.members(campaignId, 'participant').length);
    },
    atomic,
  );
  events.subscribe(
    ParticipantJoined,
    ({ campaignId }) => {
      giveFor(campaignId, 1);
    },
    atomic,
  );
}
