import { defineConfig, type ConfigOf } from '@applejack/core';
import { z } from 'zod';

const RoleName = z
  .string()
  .regex(/^[\p{L}\p{N}_-]{1,64}$/u, 'a role is up to 64 letters, digits, hyphens and underscores');

export const AccountsConfig = defineConfig({
  name: 'accounts',
  schema: z.object({
    tokenLifetimeDays: z.number().positive().max(3650).default(30),
    roles: z.record(RoleName, z.array(z.string()).readonly()).default({}),
  }),
});

export type Settings = ConfigOf<typeof AccountsConfig>;
