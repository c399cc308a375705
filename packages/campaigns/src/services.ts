import {
  defineService,
  type HistoryPage,
  type JsonObject,
  type PageRequest,
  type PayloadOf,
} from '@applejack/core';
import type { z } from 'zod';
import type { Rolled } from './contract.ts';
import type { TrackValues } from './rule-systems.ts';

/** A story that a game master runs under one rule system. */
export interface Campaign {
  readonly id: string;
  readonly name: string;
  readonly system: string;
  readonly gameMasterId: string;
  /** Of the session that is under way. */
  readonly sessionId: string | null;
}

/** A character's part in a campaign. */
export type CampaignRole = 'game-master' | 'participant' | 'invited';

/** Campaigns and who is in them. It checks the rules, and leaves it to its caller who may ask. */
export interface Campaigns {
  get(campaignId: string): Campaign | undefined;
  /** Those that the character runs, plays in or is invited to. */
  of(characterId: string): readonly Campaign[];
  roleOf(campaignId: string, characterId: string): CampaignRole | undefined;
  /** The ids of the characters that have the role. */
  members(campaignId: string, role: CampaignRole): readonly string[];
  open(campaign: Pick<Campaign, 'gameMasterId' | 'name' | 'system'>): Campaign;
  close(campaignId: string): void;
  invite(campaignId: string, characterId: string): void;
  /** Takes up an invitation. */
  join(campaignId: string, characterId: string): void;
  /** Ends a participation, with its tracks, or an invitation. */
  remove(campaignId: string, characterId: string): void;
}
export const Campaigns = defineService<Campaigns>('Campaigns');

/** Its times are milliseconds since the Unix epoch. */
export interface PlaySession {
  readonly id: string;
  readonly campaignId: string;
  /** Counts from 1. */
  readonly number: number;
  readonly title: string;
  readonly startedAtMs: number;
  readonly endedAtMs: number | null;
}

/** A roll to make. `rolledBy` is that character or the game master, or the roll is refused. */
export interface RollOrder {
  readonly campaignId: string;
  readonly characterId: string;
  readonly rolledBy: string;
  readonly input: JsonObject;
  readonly note?: string;
}

/** Play sessions, and what happens in them. */
export interface PlaySessions {
  get(sessionId: string): PlaySession | undefined;
  /** Newest first. */
  of(campaignId: string): readonly PlaySession[];
  start(campaignId: string, title?: string): PlaySession;
  end(campaignId: string): void;
  roll(order: RollOrder): PayloadOf<typeof Rolled>;
  narrate(campaignId: string, text: string): void;
  /** The session's facts. They outlast its campaign. */
  log(sessionId: string, request?: z.input<typeof PageRequest>): Promise<HistoryPage>;
}
export const PlaySessions = defineService<PlaySessions>('PlaySessions');

/** A participant or, with no character, the campaign itself. */
export interface TrackHolder {
  readonly campaignId: string;
  readonly characterId?: string;
}

/** The numbers that rule systems keep. */
export interface CampaignTracks {
  /** Empty while the campaign's rule system is not running. */
  of(holder: TrackHolder): TrackValues;
  /** Gives the new value. It refuses to go below 0 or above the track's `max`. */
  adjust(holder: TrackHolder, track: string, amount: number, note?: string): number;
}
export const CampaignTracks = defineService<CampaignTracks>('CampaignTracks');
