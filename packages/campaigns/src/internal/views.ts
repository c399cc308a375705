import type { CharacterActor, Frozen, Text } from '@applejack/core';
import type { z } from 'zod';
import {
  CampaignView,
  MyCampaignsView,
  RuleSystemsView,
  RunCampaigns,
  SessionsView,
} from '../contract.ts';
import { RuleSystems, type RuleSystem } from '../rule-systems.ts';
import type { Campaign } from '../services.ts';
import { found, requireAtTable } from './campaigns.ts';
import type { Deps } from './deps.ts';
import { MayNotRun, NoSession, RunsTooMany, UnknownSystem } from './messages.ts';
import { tracksOf } from './tracks.ts';

type Shown = Frozen<z.input<typeof CampaignView.output>>;

const MOVES = ['lower', 'raise'] as const;

/** `moves` are those that the viewer may make, wherever the track stands. */
export type ShownTrack = Shown['tracks'][number] & { moves: readonly (typeof MOVES)[number][] };
export interface ShownCampaign extends Shown {
  readonly tracks: readonly ShownTrack[];
  readonly participants: readonly (Shown['gameMaster'] & { tracks: readonly ShownTrack[] })[];
}
export type Listed = z.input<typeof MyCampaignsView.output>['campaigns'][number];

/** What the views answer, for the panel to draw. */
export interface Readers {
  systems(actor: CharacterActor): Frozen<z.input<typeof RuleSystemsView.output>>;
  mine(actor: CharacterActor): Listed[];
  campaign(actor: CharacterActor, campaignId: string): ShownCampaign;
}

export function showCampaigns(deps: Deps): Readers {
  const {
    campaignTracks: tracks,
    campaigns,
    characters,
    messages,
    permissions,
    playSessions: sessions,
    registries,
    views,
  } = deps;
  const { maxRun } = deps.settings;
  const systems = registries.open(RuleSystems);

  const say = ({ locale }: CharacterActor, text: Text): string => messages.format(text, locale);
  const named = (characterId: string): Shown['gameMaster'] => ({
    characterId,
    name: characters.require(characterId).name,
  });

  function showSystem(
    actor: CharacterActor,
    { name, label, fields }: RuleSystem,
  ): NonNullable<Shown['system']> {
    return {
      name,
      label: say(actor, label),
      fields: fields.map(({ options, ...field }) => ({
        ...field,
        label: say(actor, field.label),
        ...(options && {
          options: options.map((option) => ({ ...option, label: say(actor, option.label) })),
        }),
      })),
    };
  }

  function showTracks(
    actor: CharacterActor,
    campaign: Campaign,
    characterId?: string,
  ): ShownTrack[] {
    const holder = { campaignId: campaign.id, characterId };
    const values = tracks.of(holder);
    const isOwn = characterId === actor.characterId && campaign.sessionId !== null;
    return tracksOf(systems.get(campaign.system), holder).map(
      ({ name, label, start, max, holderMay = [] }) => {
        const value = values[name] ?? start;
        const may = (move: 'raise' | 'lower'): boolean =>
          campaign.gameMasterId === actor.characterId || (isOwn && holderMay.includes(move));
        return {
          name,
          label: say(actor, label),
          value,
          max,
          moves: MOVES.filter(may),
          canRaise: value < max && may('raise'),
          canLower: value > 0 && may('lower'),
        };
      },
    );
  }

  function whyNotOpen(actor: CharacterActor): string | null {
    if (!permissions.has(actor, RunCampaigns)) return say(actor, MayNotRun());
    const run = campaigns
      .of(actor.characterId)
      .filter((each) => each.gameMasterId === actor.characterId);
    return run.length >= maxRun ? say(actor, RunsTooMany({ max: maxRun })) : null;
  }

  function whyNotRoll(actor: CharacterActor, { system, sessionId }: Campaign): string | null {
    if (!systems.get(system)) return say(actor, UnknownSystem({ system }));
    return sessionId === null ? say(actor, NoSession()) : null;
  }

  const readSystems: Readers['systems'] = (actor) => ({
    systems: systems.all().map((system) => showSystem(actor, system)),
    whyNotOpen: whyNotOpen(actor),
  });

  const readMine: Readers['mine'] = (actor) =>
    campaigns.of(actor.characterId).map(({ id, name, system, gameMasterId, sessionId }) => ({
      id,
      name,
      system,
      systemLabel: say(actor, systems.get(system)?.label ?? system),
      gameMaster: named(gameMasterId),
      role: campaigns.roleOf(id, actor.characterId) ?? 'invited',
      isInSession: sessionId !== null,
    }));

  const readCampaign: Readers['campaign'] = (actor, campaignId) => {
    const role = requireAtTable(campaigns, campaignId, actor.characterId);
    const campaign = found(campaigns.get(campaignId));
    const system = systems.get(campaign.system);
    return {
      id: campaignId,
      name: campaign.name,
      role,
      gameMaster: named(campaign.gameMasterId),
      system: system ? showSystem(actor, system) : null,
      session: campaign.sessionId === null ? null : (sessions.get(campaign.sessionId) ?? null),
      whyNotRoll: whyNotRoll(actor, campaign),
      tracks: showTracks(actor, campaign),
      participants: campaigns
        .members(campaignId, 'participant')
        .map((id) => ({ ...named(id), tracks: showTracks(actor, campaign, id) })),
      invited: campaigns.members(campaignId, 'invited').map(named),
    };
  };

  views.provide(RuleSystemsView, ({ actor }) => readSystems(actor));
  views.provide(MyCampaignsView, ({ actor }) => ({ campaigns: readMine(actor) }));
  views.provide(CampaignView, ({ actor, input }) => readCampaign(actor, input.campaignId));
  views.provide(SessionsView, ({ actor, input: { campaignId } }) => {
    requireAtTable(campaigns, campaignId, actor.characterId);
    return { sessions: sessions.of(campaignId) };
  });
  return { systems: readSystems, mine: readMine, campaign: readCampaign };
}
