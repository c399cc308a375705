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
      .describe('Grants a request at once while no mayor or commander is on duty'),
    lockdownSeconds: Seconds.default(300),
    lockdownCooldownSeconds: Seconds.default(600),
    shelters: Names.default(['home']).describe('The kinds of place in which a lockdown is obeyed'),
    offices: Names.default(['town-hall', 'police-station']).describe(
      'The places that offer the panels',
    ),
  }),
});

export type Settings = ConfigOf<typeof OfficialsConfig>;
