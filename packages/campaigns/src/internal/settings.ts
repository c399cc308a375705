import { defineConfig, type ConfigOf } from '@applejack/core';
import { z } from 'zod';

const Count = z.int().positive().max(10_000);

export const CampaignsConfig = defineConfig({
  name: 'campaigns',
  schema: z.object({
    maxRun: Count.default(3),
    maxJoined: Count.default(10),
    maxInvitations: Count.default(20),
    maxParticipants: Count.default(12),
    maxSessions: Count.default(500),
  }),
});
export type Settings = ConfigOf<typeof CampaignsConfig>;
