import { Refusal, type Registry } from '@applejack/core';
import { TrackChanged } from '../contract.ts';
import type { Deps } from './deps.ts';
import { Note } from './fields.ts';
import { RuleSystems, type RuleSystem, type Track, type TrackValues } from '../rule-systems.ts';
import type { Campaign, CampaignTracks, TrackHolder } from '../services.ts';
import { found } from './campaigns.ts';
import { NotParticipant, OutOfRange, UnknownSystem, UnknownTrack } from './messages.ts';
import { CampaignRows, MemberRows, memberId } from './tables.ts';

export function systemOf(systems: Registry<RuleSystem>, { system }: Campaign): RuleSystem {
  const running = systems.get(system);
  if (!running) throw new Refusal(UnknownSystem({ system }));
  return running;
}

export function tracksOf(
  system: RuleSystem | undefined,
  { characterId }: TrackHolder,
): readonly Track[] {
  return (characterId === undefined ? system?.campaignTracks : system?.participantTracks) ?? [];
}

export function requireTrack(system: RuleSystem, holder: TrackHolder, name: string): Track {
  const track = tracksOf(system, holder).find((each) => each.name === name);
  if (!track) throw new Refusal(UnknownTrack({ track: name }));
  return track;
}

type Stored = readonly { readonly name: string; readonly value: number }[];

/** A `max` that has been lowered since caps what is read, and leaves what is stored. */
function valueOf({ name, start, max }: Track, stored: Stored): number {
  return Math.min(stored.find((each) => each.name === name)?.value ?? start, max);
}

export function createTracks({ characters, events, registries, store }: Deps): CampaignTracks {
  const systems = registries.open(RuleSystems);
  const [campaigns, members] = [store.open(CampaignRows), store.open(MemberRows)];

  function sheetOf({ campaignId, characterId }: TrackHolder): {
    stored: Stored;
    write: (tracks: Stored) => unknown;
  } {
    if (characterId === undefined) {
      const campaign = found(campaigns.get(campaignId));
      return { stored: campaign.tracks, write: (tracks) => campaigns.put({ ...campaign, tracks }) };
    }
    const member = members.get(memberId(campaignId, characterId));
    if (member?.role !== 'participant') throw new Refusal(NotParticipant());
    return { stored: member.tracks, write: (tracks) => members.put({ ...member, tracks }) };
  }

  return {
    of(holder): TrackValues {
      const { system } = found(campaigns.get(holder.campaignId));
      const { stored } = sheetOf(holder);
      const tracks = tracksOf(systems.get(system), holder);
      return Object.fromEntries(tracks.map((track) => [track.name, valueOf(track, stored)]));
    },

    adjust(holder, name, amount, note = ''): number {
      if (!Number.isInteger(amount))
        throw new RangeError(`A track moves by a whole number, not ${amount}.`);
      const { campaignId, characterId = null } = holder;
      const campaign = found(campaigns.get(campaignId));
      const track = requireTrack(systemOf(systems, campaign), holder, name);
      const { stored, write } = sheetOf(holder);
      const { label, max } = track;
      const from = valueOf(track, stored);
      const to = from + amount;
      if (to < 0 || to > max) throw new Refusal(OutOfRange({ label, value: from, max }));
      if (to === from) return to;
      store.transact('campaigns.adjust', () => {
        write([...stored.filter((each) => each.name !== name), { name, value: to }]);
        events.publish(TrackChanged, {
          campaignId,
          sessionId: campaign.sessionId,
          characterId,
          characterName: characterId === null ? null : characters.require(characterId).name,
          track: name,
          label,
          from,
          to,
          note: Note.parse(note),
        });
      });
      return to;
    },
  };
}
