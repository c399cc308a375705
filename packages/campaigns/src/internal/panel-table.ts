import type { Block, FormField, PanelAction, PanelRow, Text } from '@applejack/core';
import {
  AdjustTrack,
  CloseCampaign,
  Invite,
  LeaveCampaign,
  MakeRoll,
  RemoveParticipant,
} from '../contract.ts';
import type { TrackHolder } from '../services.ts';
import { whyNotInvite } from './campaigns.ts';
import type { Deps } from './deps.ts';
import { MAX_NOTE_LENGTH } from './fields.ts';
import * as Say from './labels.ts';
import { OutOfRange } from './messages.ts';
import type { ShownCampaign, ShownTrack } from './views.ts';

function rollForm(campaign: ShownCampaign): Block {
  const { id: campaignId, system, role, gameMaster, participants, whyNotRoll } = campaign;
  if (whyNotRoll !== null) return { type: 'text', style: 'note', text: whyNotRoll };
  const options = [...participants, gameMaster].map(({ characterId, name }) => ({
    value: characterId,
    label: name,
  }));
  const roller: FormField = { name: 'characterId', label: Say.Roller(), kind: 'select', options };
  return {
    type: 'form',
    label: Say.Roll(),
    command: MakeRoll.name,
    input: { campaignId },
    keepsValues: true,
    fields: [
      ...(role === 'game-master' ? [roller] : []),
      ...(system?.fields ?? []).map((field) => ({ ...field, within: 'input' })),
      { name: 'note', label: Say.RollNote(), kind: 'text', max: MAX_NOTE_LENGTH },
    ],
  };
}

/** A button stays at a track's end, so that its neighbour does not slide under the pointer. */
function trackTags(tracks: readonly ShownTrack[], holder: TrackHolder): PanelRow['tags'] {
  return tracks.map(({ name: track, label, value, max, moves, canLower, canRaise }) => ({
    text: Say.TrackValue({ label, value, max }),
    actions: moves.map((move) => {
      const isUp = move === 'raise';
      return {
        label: (isUp ? Say.Raise : Say.Lower)({ label }),
        symbol: isUp ? '+' : '−',
        command: AdjustTrack.name,
        input: { ...holder, track, amount: isUp ? 1 : -1 },
        isQuiet: true,
        unavailable: (isUp ? canRaise : canLower) ? undefined : OutOfRange({ label, value, max }),
      };
    }),
  }));
}

function seats(campaign: ShownCampaign): PanelRow[] {
  const { id: campaignId, role, gameMaster, tracks, participants, invited } = campaign;
  const removal = (characterId: string, ask: Text): PanelAction[] => {
    const input = { campaignId, characterId };
    if (role !== 'game-master') return [];
    return [{ label: Say.Remove(), command: RemoveParticipant.name, input, ask, isQuiet: true }];
  };
  return [
    {
      id: gameMaster.characterId,
      title: gameMaster.name,
      details: [Say.GameMaster()],
      tags: trackTags(tracks, { campaignId }),
    },
    ...participants.map(({ characterId, name, tracks: own }) => ({
      id: characterId,
      title: name,
      tags: trackTags(own, { campaignId, characterId }),
      actions: removal(characterId, Say.RemoveQuestion({ name, campaign: campaign.name })),
    })),
    ...invited.map(({ characterId, name }) => ({
      id: characterId,
      title: name,
      details: [Say.Invited()],
      actions: removal(characterId, Say.WithdrawQuestion({ name, campaign: campaign.name })),
    })),
  ];
}

/** The dice, and those at the table with their tracks. */
export function tableBlocks(deps: Deps, campaign: ShownCampaign): Block[] {
  const input = { campaignId: campaign.id };
  const named = { campaign: campaign.name };
  const exit = { type: 'button', input, isQuiet: true } as const;
  const controls: Block[] =
    campaign.role === 'game-master'
      ? [
          {
            type: 'form',
            label: Say.Invite(),
            command: Invite.name,
            input,
            isQuiet: true,
            unavailable: whyNotInvite(deps, campaign.id),
            fields: [
              { name: 'characterId', label: Say.Invitee(), kind: 'character', isRequired: true },
            ],
          },
          {
            ...exit,
            label: Say.Close(),
            command: CloseCampaign.name,
            ask: Say.CloseQuestion(named),
          },
        ]
      : [
          {
            ...exit,
            label: Say.Leave(),
            command: LeaveCampaign.name,
            ask: Say.LeaveQuestion(named),
          },
        ];
  return [
    { type: 'section', title: campaign.system?.label ?? Say.Rules(), blocks: [rollForm(campaign)] },
    {
      type: 'section',
      title: Say.AtTheTable(),
      blocks: [{ type: 'rows', rows: seats(campaign) }, ...controls],
    },
  ];
}
