import { defineConfig, type ConfigOf } from '@applejack/core';
import { z } from 'zod';
import { SignUpMode } from '../contract.ts';
import { RoleName } from '../contracts/fields.ts';

const Count = z.int().positive().max(1_000_000);

export const AccountsConfig = defineConfig({
  name: 'accounts',
  schema: z.object({
    tokenLifetimeDays: z.number().positive().max(3650).default(30),
    roles: z.record(RoleName, z.array(z.string()).readonly()).default({}),
    signUp: SignUpMode.default('open'),
    maxAccounts: z.int().positive().default(100_000),
    invitationLifetimeDays: z.number().positive().max(365).default(7),
    resetLifetimeHours: z.number().positive().max(720).default(24),
    attempts: z
      .object({
        windowMinutes: z.number().positive().max(1440).default(15),
        failuresPerName: Count.default(10),
        failuresPerAddress: Count.default(100),
        signUpWindowHours: z.number().positive().max(720).default(24),
        signUpsPerAddress: Count.default(30),
        signUpsPerProvider: Count.default(100),
        hashesAtOnce: Count.default(2),
        hashesQueued: Count.default(256),
        hashesQueuedPerAddress: Count.default(32),
      })
      .prefault({}),
  }),
});

export type Settings = ConfigOf<typeof AccountsConfig>;
