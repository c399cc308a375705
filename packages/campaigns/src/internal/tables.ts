import { defineHistory, defineTable } from '@applejack/core';
import { z } from 'zod';

/** Only the tracks that have moved from their start. */
const Tracks = z.array(z.object({ name: z.string(), value: z.int() }));

export const CampaignRows = defineTable({
  name: 'campaigns.campaigns',
  row: z.object({
    id: z.string(),
    name: z.string(),
    system: z.string(),
    gameMasterId: z.string(),
    sessionId: z.string().nullable(),
    tracks: Tracks,
  }),
});

export const memberId = (campaignId: string, characterId: string): string =>
  `${campaignId}/${characterId}`;

/** By `memberId`. The game master has a row too. */
export const MemberRows = defineTable({
  name: 'campaigns.members',
  row: z.object({
    id: z.string(),
    campaignId: z.string(),
    characterId: z.string(),
    role: z.enum(['game-master', 'participant', 'invited']),
    tracks: Tracks,
  }),
  indexes: { campaign: (row) => row.campaignId, character: (row) => row.characterId },
});

export const SessionRows = defineTable({
  name: 'campaigns.sessions',
  row: z.object({
    id: z.string(),
    campaignId: z.string(),
    number: z.int(),
    title: z.string(),
    startedAtMs: z.number(),
    endedAtMs: z.number().nullable(),
    /** Goes up with each line of its log, so that a panel knows to read the log again. */
    lines: z.int().optional(),
  }),
  indexes: { campaign: (row) => row.campaignId },
});

/** By session id. */
export const SessionLogs = defineHistory('campaigns.logs');
