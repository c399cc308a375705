import { AdjustTrack, type Campaign, type TrackHolder } from '@applejack/campaigns';
import { definePanel, type Block, type Text } from '@applejack/core';
import { RollDuality } from './contract.ts';
import type { Deps } from './deps.ts';
import {
  Fear,
  Hope,
  MarkStress,
  Participant,
  Roll,
  SpendFear,
  SpendHope,
  Stress,
  Title,
} from './messages.ts';
import { FIELDS } from './rules.ts';
import { tablesOf } from './table.ts';

const TablePanel = definePanel({ name: 'duality.table', title: Title });

function button(label: Text, holder: TrackHolder, track: string, amount: number): Block {
  return { type: 'button', label, command: AdjustTrack.name, input: { ...holder, track, amount } };
}

/** Shows those in a session its tracks, and lets them roll. */
export function showTables(deps: Deps): void {
  const { campaignTracks: tracks, campaigns, characters, hud } = deps;
  const { maxHope, maxStress, maxFear } = deps.settings;
  const form = { type: 'form', label: Roll, command: RollDuality.name } as const;

  function forParticipant(campaignId: string, characterId: string): Block[] {
    const holder = { campaignId, characterId };
    const { hope = 0, stress = 0 } = tracks.of(holder);
    return [
      { type: 'bar', label: Hope, value: hope, max: maxHope },
      { type: 'bar', label: Stress, value: stress, max: maxStress },
      { ...form, input: { campaignId }, fields: FIELDS },
      ...(hope > 0 ? [button(SpendHope, holder, 'hope', -1)] : []),
      ...(stress < maxStress ? [button(MarkStress, holder, 'stress', 1)] : []),
    ];
  }

  function forGameMaster({ id: campaignId, gameMasterId }: Campaign, fear: number): Block[] {
    const ids = campaigns.members(campaignId, 'participant');
    const nameOf = (characterId: string): string => characters.require(characterId).name;
    const rows = ids.map((characterId) => {
      const { hope = 0, stress = 0 } = tracks.of({ campaignId, characterId });
      return [nameOf(characterId), String(hope), String(stress)];
    });
    const options = [...ids, gameMasterId].map((value) => ({ value, label: nameOf(value) }));
    return [
      { type: 'table', columns: [Participant, Hope, Stress], rows },
      {
        ...form,
        input: { campaignId },
        fields: [{ name: 'characterId', label: Participant, kind: 'select', options }, ...FIELDS],
      },
      ...(fear > 0 ? [button(SpendFear, { campaignId }, 'fear', -1)] : []),
    ];
  }

  hud.register(TablePanel, ({ actor: { characterId } }) => {
    const blocks = tablesOf(campaigns, characterId).flatMap((campaign): Block[] => {
      const { fear = 0 } = tracks.of({ campaignId: campaign.id });
      return [
        { type: 'text', text: campaign.name },
        { type: 'bar', label: Fear, value: fear, max: maxFear },
        ...(campaign.gameMasterId === characterId
          ? forGameMaster(campaign, fear)
          : forParticipant(campaign.id, characterId)),
      ];
    });
    return blocks.length ? blocks : null;
  });
}
