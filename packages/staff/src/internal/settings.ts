import { defineConfig } from '@applejack/core';
import { z } from 'zod';

export const StaffConfig = defineConfig({
  name: 'staff',
  schema: z
    .object({
      maxPlayers: z.int().positive().optional(),
      reservedSlots: z.int().nonnegative().default(0),
      announcementSeconds: z.number().positive().max(3600).default(30),
      openReportsPerAccount: z.int().min(1).max(5).default(3),
      reportLifetimeDays: z.number().positive().max(365).default(14),
    })
    .refine(({ maxPlayers = 0, reservedSlots }) => reservedSlots <= maxPlayers, {
      path: ['reservedSlots'],
      error: 'Reserved slots are a part of maxPlayers, so set that to at least as many.',
    }),
});
