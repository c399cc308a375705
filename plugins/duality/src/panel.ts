import { AdjustTrack, type Campaign, type TrackHolder } from '@applejack/campaigns';
import { definePanel, type Block, type PanelAction, type Text } from '@applejack/core';
import { RollDuality } from './contract.ts';
import type { Deps } from './deps.ts';
import { followRolls } from './last-rolls.ts';
import {
  Fear,
  FullyStressed,
  Hope,
  MarkStress,
  NoneLeft,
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

function adjust(
  label: Text,
  input: TrackHolder & { track: string; amount: number },
  unavailable: Text | undefined,
): PanelAction {
  return { label, command: AdjustTrack.name, input: { ...input }, isQuiet: true, unavailable };
}

const whyNotSpend = (track: Text, value: number): Text | undefined =>
  value > 0 ? undefined : NoneLeft({ track });

/** Shows those in a session its tracks, and lets them roll. */
export function showTables(deps: Deps): void {
  const { campaignTracks: tracks, campaigns, characters, hud } = deps;
  const { maxHope, maxStress, maxFear } = deps.settings;
  const form = { type: 'form', label: Roll, command: RollDuality.name, keepsValues: true } as const;
  const lastRollOf = followRolls(deps);

  function forParticipant(campaignId: string, characterId: string): Block[] {
    const holder = { campaignId, characterId };
    const { hope = 0, stress = 0 } = tracks.of(holder);
    return [
      { type: 'bar', label: Hope, value: hope, max: maxHope },
      { type: 'bar', label: Stress, value: stress, max: maxStress },
      { ...form, input: { campaignId }, fields: FIELDS },
      {
        type: 'actions',
        actions: [
          adjust(SpendHope, { ...holder, track: 'hope', amount: -1 }, whyNotSpend(Hope, hope)),
          adjust(
            MarkStress,
            { ...holder, track: 'stress', amount: 1 },
            stress < maxStress ? undefined : FullyStressed(),
          ),
        ],
      },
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
      {
        type: 'actions',
        actions: [
          adjust(SpendFear, { campaignId, track: 'fear', amount: -1 }, whyNotSpend(Fear, fear)),
        ],
      },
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
        ...lastRollOf(campaign.id),
      ];
    });
    return blocks.length ? blocks : null;
  });
}
