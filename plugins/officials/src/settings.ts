import { defineConfig, type ConfigOf } from '@applejack/core';
import { z } from 'zod';

const Seconds = z.int().min(1).max(1_000_000);
const Names = z.array(z.string().min(1).max(100)).max(100);

export const OfficialsConfig = defineConfig({
  name: 'officials',
  schema: z.object({
    lawCount: z.int().min(1).max(100).default(10),
    requestSeconds: Seconds.default(120).describe('How long a request for a warrant waits'),
    issuesWhenUnattended: z
      .boolean()
      .default(true)
      .describe('Grants a request at once while no mayor or commander could decide it'),
    elections: z
      .object({
        isEnabled: z
          .boolean()
          .default(true)
          .describe("If not, the mayor's job is as its content says"),
        nominationSeconds: Seconds.default(120).describe('From the first candidate to the ballot'),
        votingSeconds: Seconds.default(180),
        termSeconds: Seconds.default(3600).describe('How long until a mayor can be challenged'),
        absenceSeconds: Seconds.default(900).describe(
          'A mayor who is away, idle or in jail for this long can be challenged early',
        ),
        minPlayedSeconds: z
          .int()
          .min(0)
          .max(1_000_000)
          .default(900)
          .describe('How long an account must have played, not idle, to stand or vote'),
        minVotes: z.int().min(1).default(1).describe('The fewest that can win'),
        maxCandidates: z.int().min(1).max(50).default(12),
      })
      .prefault({}),
    lockdownSeconds: Seconds.default(300),
    lockdownCooldownSeconds: Seconds.default(600),
    shelters: Names.default(['home']).describe('The kinds of place in which a lockdown is obeyed'),
    offices: Names.default(['town-hall', 'police-station']).describe(
      'The places that offer the panels. The first also offers the election',
    ),
  }),
});

export type Settings = ConfigOf<typeof OfficialsConfig>;
